// The home screen, the mouse, the size of text, and a celebration.

import type { Page } from "@playwright/test";
import { LAPTOP } from "../tools/browser";
import { recordedWin } from "../tools/player";
import { caption, expect, expectMoves, test } from "./fixtures";

/** The sizes of all text that is on the page, in pixels. */
function textSizes(page: Page, selector: string) {
  return page.$$eval(selector, (all) =>
    all.filter((one) => one.textContent).map((one) => Number.parseFloat(getComputedStyle(one).fontSize)),
  );
}

test("a finger scrolls the home screen from a button, and the table is one tap away", async ({ start, page }) => {
  const player = await start("wasp/1");
  await player.play("s");
  await page.getByRole("button", { name: /^Home screen/ }).tap();
  await expect(page.locator("#cards")).toBeHidden();
  await player.down({ x: 180, y: 600 });
  for (const y of [560, 450, 300, 150]) await player.touch("touchMove", [{ x: 180, y, id: 0 }]);
  await player.up();
  await expect.poll(() => page.locator(".scroller").evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(300);
  await page.goBack();
  await expectMoves(page, 1);
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a mouse gets light on a card, a pointer's shape, and a tooltip with the key", async ({ start, page }) => {
    const player = await start("josephine/2");
    await expect(caption(page, "Click a card")).toBeVisible();
    const { x, y } = await player.where("1");
    await page.mouse.move(x, y);
    await expect(page.locator("#hover .panel")).toBeVisible();
    await expect(player.stop("1")).toHaveCSS("cursor", "grab");
    await page.getByRole("button", { name: "Hint" }).hover();
    await expect(caption(page, "Show me a good move (H)")).toBeVisible();
  });

  test("the size setting enlarges every label and the pages, and nothing is below 12", async ({ start, page }) => {
    const player = await start("josephine/2");
    const normal = await textSizes(page, ".control .caption");
    await player.choose("Settings");
    const [normalRow = 0] = await textSizes(page, "dialog .label");
    await player.choose("Very large");
    expect((await textSizes(page, "dialog .label"))[0]).toBeGreaterThan(1.5 * normalRow);
    await player.choose("Close");
    const largest = await textSizes(page, ".control .caption");
    for (const [index, size] of normal.entries()) expect(largest[index]).toBeGreaterThan(1.15 * size);
    await player.resize(568, 320);
    expect(Math.min(...(await textSizes(page, ".caption")))).toBeGreaterThanOrEqual(12);
  });

  test("a win's cards fly until a click, and then the table is idle", async ({ start, page }) => {
    const player = await start("wasp/1");
    await player.play(...recordedWin("wasp").moves);
    await expect(caption(page, "It came out!")).toBeVisible();
    const serial = async () => (await player.screen()).serial;
    const first = await serial();
    await expect.poll(serial).toBeGreaterThan(first + 10);
    await page.mouse.click(30, 300);
    await player.settle();
    expect((await player.screen()).tickMillis).toBeGreaterThan(1000);
  });
});
