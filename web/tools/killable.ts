import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { LAUNCH, PHONE, seed } from "./browser";

/** A Chromium with a profile on the disk, which can be killed as a phone kills it: with no warning. */
export class KillableBrowser {
  private constructor(
    private readonly context: BrowserContext,
    readonly page: Page,
    private readonly processId: number,
  ) {}

  static async start(profile: string): Promise<KillableBrowser> {
    const context = await chromium.launchPersistentContext(profile, { ...LAUNCH, ...PHONE });
    await seed(context);
    const session = await context.browser()?.newBrowserCDPSession();
    const main = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo.find(({ type }) => type === "browser");
    if (!main) throw new Error("The browser's process was not found");
    return new KillableBrowser(context, await context.newPage(), main.id);
  }

  /** Whether the write of some file with `text` in it is complete. */
  isInDatabase(text: string): Promise<boolean> {
    return this.page.evaluate(
      (wanted) =>
        new Promise<boolean>((answer) => {
          const opening = indexedDB.open("kabale");
          opening.onsuccess = () => {
            const reading = opening.result.transaction("files").objectStore("files").getAll();
            reading.onsuccess = () => answer(reading.result.some((file: string) => file.includes(wanted)));
            opening.result.close();
          };
        }),
      text,
    );
  }

  /** Playwright starts it as a group of processes, and all of them go. */
  async kill(): Promise<void> {
    const closed = this.context.waitForEvent("close");
    process.kill(-this.processId, "SIGKILL");
    await closed;
  }
}
