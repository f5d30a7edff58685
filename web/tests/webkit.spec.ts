import { expect, test } from "./fixtures";
import { playScenario } from "./scenario";
import { WebKit } from "./webkit";

test("the shared scenario holds in WebKit", async ({ site }) => {
  const webkit = new WebKit();
  try {
    await webkit.start();
    await webkit.open(site.url);
    await playScenario(webkit);
    await expect.poll(() => webkit.run("return navigator.serviceWorker.controller?.state")).toBe("activated");
  } finally {
    await webkit.stop();
  }
});
