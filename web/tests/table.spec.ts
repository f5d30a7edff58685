import type { Page } from "@playwright/test";
import { LAPTOP } from "../tools/browser";
import { caption, expect, expectMoves, test } from "./fixtures";

/** Each card that shows: its middle, and how much of it is painted. */
function drawnCards(page: Page) {
  return page.$$eval("#cards canvas", (canvases) =>
    (canvases as HTMLCanvasElement[]).map((canvas) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const middle = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
      return {
        x: x + width / 2,
        y: y + height / 2,
        shows: canvas.style.visibility === "visible" && middle?.[3] === 255,
      };
    }),
  );
}

test("input while cards move leaves every card painted where the board says", async ({ start, page }) => {
  const player = await start("josephine/2");
  await player.play("2-1", "8-7", "s", "s");
  for (const key of "zzyd") await page.keyboard.press(key);
  await player.resize(780, 360);
  await player.settle();
  const [drawn, { cards }] = [await drawnCards(page), (await player.screen()).board];
  expect(drawn.map((card) => card.shows)).toEqual(cards.map((card) => !card.covered));
  for (const { id, sprite } of cards.filter((card) => !card.covered)) {
    const { x, y, width, height } = sprite.frame;
    expect(Math.hypot((drawn[id]?.x ?? 0) - x - width / 2, (drawn[id]?.y ?? 0) - y - height / 2)).toBeLessThan(1);
  }
});

test("the places of the piles lie under every card", async ({ start, page }) => {
  await (await start("josephine/2")).settle();
  const depths = (selector: string) =>
    page.$$eval(selector, (all) => all.map((one) => Number(getComputedStyle(one).zIndex) || 0));
  expect(Math.max(...(await depths(".slots canvas")))).toBeLessThan(Math.min(...(await depths("#cards canvas"))));
});

test("a wobbling finger taps, and the tap is spoken and felt", async ({ start, page }) => {
  await page.addInitScript("navigator.vibrate = (pattern) => Boolean(window.felt = pattern)");
  const player = await start("wasp/1");
  const { x, y } = await player.where("5", 2);
  await player.down({ x, y });
  await player.moveTo({ x: x + 6, y: y - 5 });
  await player.up();
  await expectMoves(page, 1);
  await expect(page.getByRole("log")).toContainText("7 of diamonds moved onto the 8 of diamonds in column 1.");
  expect(await page.evaluate("felt")).toEqual([8]);
});

test("a second finger doesn't disturb a drag, and nothing scrolls, zooms or is selected", async ({ start, page }) => {
  const player = await start("wasp/1");
  const [from, to, other] = [await player.where("5", 2), await player.where("1"), await player.where("s")];
  const [first, second] = [
    { ...from, id: 1 },
    { ...other, id: 2 },
  ];
  await player.touch("touchStart", [first]);
  await player.touch("touchMove", [{ ...first, y: from.y + 200 }]);
  await player.touch("touchStart", [{ ...first, y: from.y + 200 }, second]);
  await player.touch("touchMove", [{ ...first, ...to }, second]);
  await player.touch("touchEnd", [second]);
  await player.up();
  await expectMoves(page, 1);
  await expect(player.stop("1")).toHaveAccessibleName("8 of clubs, column 1");
  await player.drag({ x: 40, y: 15 }, { x: 40, y: 600 });
  expect(await page.evaluate(() => [scrollY, visualViewport?.scale, String(getSelection())])).toEqual([0, 1, ""]);
});

test("a drag that the system takes away, or that the phone turns in, moves nothing", async ({ start, page }) => {
  const player = await start("wasp/1");
  for (const interrupt of [
    () => player.touch("touchCancel", []),
    () => player.resize(780, 360).then(() => player.up()),
  ]) {
    await player.down(await player.where("5", 2));
    await player.moveTo(await player.where("1"));
    await page.waitForFunction(() => kabale.screen?.board.cards.some((card) => card.lifted));
    await interrupt();
    await page.waitForFunction(() => kabale.screen?.board.cards.every((card) => !card.lifted));
    await expectMoves(page, 0);
  }
});

test("a long press spreads a column to pick from", async ({ start, page }) => {
  const player = await start("wasp/1");
  await player.down(await player.where("5", 2));
  await expect(caption(page, "Choose the card")).toBeVisible();
  await player.up();
  await player.tap(await player.where("5", 2));
  await expectMoves(page, 1);
});

test("a screen reader's click on a stop moves its card once", async ({ start, page }) => {
  const player = await start("wasp/1");
  await page.getByRole("button", { name: "7 of diamonds, column 5, under 1 card" }).dispatchEvent("click");
  await expectMoves(page, 1);
  await expect(player.stop("1", 2)).toHaveAccessibleName("7 of diamonds, column 1, under 1 card");
});

test("a held Undo repeats, and letting go adds nothing", async ({ start, page }) => {
  const player = await start("josephine/2");
  await player.play(...Array(6).fill("s"));
  await expectMoves(page, 6);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x = 0, y = 0 } = (await page.getByRole("button", { name: "Undo" }).boundingBox()) ?? {};
  await player.down({ x: x + 20, y: y + 20 });
  await page.clock.runFor(800);
  await player.up();
  await page.clock.runFor(800);
  await expectMoves(page, 4);
});

test("a hint draws an arrow, and a menu has icons and dims what can't be used", async ({ start, page }) => {
  const player = await start("wasp/1");
  await player.choose("Hint");
  await expect(page.locator(".arrow path").first()).toBeVisible();
  await player.choose("New");
  await expect(page.getByRole("menuitem", { name: "Restart" })).toBeDisabled();
  await expect(page.getByRole("menuitem").locator("canvas")).toHaveCount(8);
});

test("sounds are played once they are turned on", async ({ start, page }) => {
  await page.addInitScript(
    "AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer.duration }",
  );
  const player = await start("wasp/1");
  await player.choose("Settings", "Sound", "Close");
  await player.play("s");
  await page.waitForFunction(() => Number((window as { heard?: number }).heard) > 0.05);
});

test("the table follows the system's language, theme, motion, text size and safe area", async ({
  start,
  page,
  context,
}) => {
  const player = await start("wasp/1");
  const [before, system] = [await player.screen(), await context.newCDPSession(page)];
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await system.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47 } });
  await system.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect(async () => {
    const { palette, motion, board } = await player.screen();
    expect([before.palette.dark, palette.dark, motion.glideMillis]).toEqual([false, true, 0]);
    expect(board.captions[0]?.size).toBeGreaterThan(1.3 * (before.board.captions[0]?.size ?? 0));
    expect(board.captions[0]?.frame.y).toBeGreaterThan(47);
  }).toPass({ timeout: 30_000 });
  await page.evaluate(() => {
    Object.defineProperty(navigator, "language", { value: "da-DK" });
    dispatchEvent(new Event("languagechange"));
  });
  await expect(caption(page, "Hvepsen")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "da");
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("keys deal, undo and redo, also after a click on a button, and the browser keeps its own", async ({
    start,
    page,
  }) => {
    const player = await start("josephine/2");
    await player.play("s");
    await player.choose("Undo");
    for (const [key, moves] of [
      ["Space", 1],
      ["d", 2],
      ["Control+z", 1],
      ["Shift+Z", 2],
      ["u", 1],
      ["Control+d", 1],
    ] as const) {
      await page.keyboard.press(key);
      await expectMoves(page, moves);
    }
  });

  test("a click moves a card once, and a right click offers its places", async ({ start, page }) => {
    const player = await start("wasp/1");
    await player.stop("5", 2).click({ button: "right" });
    await player.choose("Move the 7 of diamonds onto the 8 of diamonds in column 1");
    await player.tap(await player.where("7", 5));
    await expectMoves(page, 2);
  });
});
