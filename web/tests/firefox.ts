// The system's Firefox through Puppeteer, since Playwright can drive only a Firefox of its own.

import { type Browser, launch, type Page } from "puppeteer-core";
import type { Point } from "../tools/player";
import { ScriptedPlayer } from "./scripted-player";

export class Firefox extends ScriptedPlayer {
  private constructor(
    private readonly browser: Browser,
    private readonly page: Page,
  ) {
    super();
  }

  static async start(): Promise<Firefox> {
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.KABALE_FIREFOX ?? "/usr/bin/firefox-esr",
      extraPrefsFirefox: { "intl.accept_languages": "en-GB" },
      timeout: 120_000,
    });
    return new Firefox(browser, await browser.newPage());
  }

  stop() {
    return this.browser.close();
  }

  async visit(url: string) {
    await this.page.goto(url);
  }

  async open(url: string) {
    await this.visit(url);
    await this.think();
  }

  async reload() {
    await this.page.reload();
    await this.think();
  }

  async resize(width: number, height: number) {
    await this.page.setViewport({ width, height });
    await this.draw();
  }

  async submit(text: string) {
    await this.page.type("#entry", text);
    await this.page.keyboard.press("Enter");
    await this.think();
  }

  run<T>(script: string): Promise<T> {
    return this.page.evaluate(`(async () => { ${script} })()`) as Promise<T>;
  }

  protected async press(points: Point[]) {
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(Math.round(x), Math.round(y));
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }
}
