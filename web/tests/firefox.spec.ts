import { Firefox } from "./firefox";
import { expect, test } from "./fixtures";
import { playScenario } from "./scenario";

test("the shared scenario holds in Firefox, and a reload keeps the game from either store", async ({ site }) => {
  const firefox = await Firefox.start();
  try {
    await firefox.open(site.url);
    await playScenario(firefox);
    await expect.poll(() => firefox.run("return navigator.serviceWorker.controller?.state")).toBe("activated");
    const position = await firefox.position();
    await firefox.reload();
    expect(await firefox.position()).toEqual(position);
    await firefox.visit(`${site.url}privacy.html`);
    await firefox.run("localStorage.clear()");
    await firefox.open(site.url);
    expect([await firefox.position(), await firefox.run("return kabale.screen.question")]).toEqual([position, null]);
  } finally {
    await firefox.stop();
  }
});
