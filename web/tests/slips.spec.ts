// Touches, clicks and keys that don't come out as they were meant.

import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { LAPTOP } from "../tools/browser";
import { type Player, type Point, recordedWin } from "../tools/player";
import { caption, expect, expectMoves, test } from "./fixtures";

async function middle(target: Locator): Promise<Point> {
  await target.evaluate((element) =>
    Promise.all(
      element
        .closest("dialog")
        ?.getAnimations()
        .map((one) => one.finished) ?? [],
    ),
  );
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops the page's clock, so that two presses are as close together as the test says, however slow the machine is. */
async function stopClock(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function tapTwice(player: Player, point: Point, meanwhile = async () => {}) {
  await player.page.clock.runFor(1000);
  for (const then of [meanwhile, async () => {}]) {
    await player.down(point);
    await player.up();
    // The browser makes its click a moment after the touch.
    await sleep(200);
    await player.page.clock.runFor(150);
    await then();
  }
}

const focused = (page: Page) => page.evaluate(() => document.activeElement?.className);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

  for (const [name, way, label] of [
    ["gives up no game", ["New"], "New deal"],
    ["erases no statistics", ["Statistics"], "Reset these statistics"],
  ] as const) {
    test(`a double tap ${name}, though the answer comes right under the finger`, async ({ start, page }) => {
      const player = await start("wasp/1");
      await player.play("5-1/2");
      await player.choose(...way);
      const point = await middle(page.getByText(label, { exact: true }));
      await stopClock(page);
      const answer = page.locator(".question .danger");
      await tapTwice(player, point, () =>
        answer.evaluate((button, { x, y }) => {
          Object.assign(button.style, { position: "fixed", left: `${x - 40}px`, top: `${y - 20}px` });
        }, point),
      );
      await expect(answer).toBeVisible();
      await page.clock.runFor(600);
      await player.down(point);
      await player.up();
      await expect(answer).toHaveCount(0);
    });
  }

  test("a double tap on Menu leaves it open, and on an item presses no row beneath", async ({ start, page }) => {
    const player = await start("wasp/1");
    const button = await middle(page.getByRole("button", { name: "Menu" }));
    await stopClock(page);
    for (const item of ["Choose game", "Possible moves", "Settings"]) {
      await tapTwice(player, button);
      const before = [await player.position(), await page.evaluate(() => localStorage["kabale/settings.json"])];
      await tapTwice(player, await middle(page.getByRole("menuitem", { name: item })));
      await expect(page.locator("dialog")).toHaveAccessibleName(item);
      expect([await player.position(), await page.evaluate(() => localStorage["kabale/settings.json"])]).toEqual(
        before,
      );
      await page.keyboard.press("Escape");
    }
  });

  test("quick taps on Undo all count", async ({ start, page }) => {
    const player = await start("josephine/2");
    await player.play("s", "s", "s");
    const undo = await middle(page.getByRole("button", { name: "Undo" }));
    await stopClock(page);
    await tapTwice(player, undo);
    await expectMoves(page, 1);
  });

  test("a card that is dragged far away and back is not played", async ({ start, page }) => {
    const player = await start("wasp/1");
    const [card, before] = [await player.where("5", 2), await player.position()];
    await stopClock(page);
    await player.down(card);
    await player.moveTo({ x: card.x, y: card.y + 250 });
    await expect.poll(async () => (await player.screen()).board.cards.some((one) => one.lifted)).toBe(true);
    await player.moveTo(card);
    await player.up();
    await expect.poll(async () => (await player.screen()).board.cards.some((one) => one.lifted)).toBe(false);
    expect(await player.position()).toEqual(before);
  });

  test("a thumb on the bare table blocks neither cards nor buttons", async ({ start, page }) => {
    const player = await start("wasp/1");
    const thumb = { x: 25, y: (await player.where("1")).y + 170, id: 1 };
    const undo = await middle(page.getByRole("button", { name: "Undo" }));
    await player.touch("touchStart", [thumb]);
    for (const [point, moves] of [
      [await player.where("5", 2), 1],
      [undo, 0],
    ] as const) {
      await player.touch("touchStart", [thumb, { ...point, id: 2 }]);
      await player.touch("touchEnd", [{ ...point, id: 2 }]);
      await expectMoves(page, moves);
    }
  });

  test("a card is dragged out of a spread column", async ({ start, page }) => {
    const player = await start("wasp/1");
    const target = await player.where("1");
    await player.down(await player.where("5", 2));
    await expect(caption(page, "Choose the card that you want to move")).toBeVisible();
    await player.up();
    await player.drag(await player.where("5", 2), target);
    await expect(player.stop("1", 2)).toHaveAccessibleName("7 of diamonds, column 1, under 1 card");
  });

  test("a menu stays in the window when the phone is turned", async ({ start, page }) => {
    const player = await start("wasp/1");
    await player.choose("Menu");
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ] as const) {
      await player.resize(width, height);
      await expect(page.locator("dialog.menu")).toBeInViewport({ ratio: 1 });
    }
  });

  test("Back lets go of a chosen card, and stays on the site", async ({ start, page }) => {
    const player = await start("wasp/1");
    await player.choose("Settings", "Choose the card, then the place", "Close");
    await player.tap(await player.where("5", 2));
    await expect(player.stop("5", 2)).toHaveAccessibleName(/chosen/);
    await page.goBack();
    await expect(player.stop("5", 2)).toHaveAccessibleName("7 of diamonds, column 5, under 1 card");
  });

  test("a table that has been zoomed from a page can be pinched back", async ({ start, page, context }) => {
    await start("wasp/1");
    const system = await context.newCDPSession(page);
    await system.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await expect(page.locator("#table")).toHaveCSS("touch-action", "pinch-zoom");
    await system.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
    await expect(page.locator("#table")).toHaveCSS("touch-action", "none");
  });

  test("past midnight, today's deal is that of the new day", async ({ start, page }) => {
    await page.clock.install({ time: new Date("2026-12-25T23:50:00+01:00") });
    const player = await start("wasp/1");
    await player.choose("Today’s deal");
    await expect(caption(page, "Today’s deal · 25 Dec")).toBeVisible();
    await page.clock.fastForward("20:00");
    await expect(caption(page, "25 Dec 2026")).toBeVisible();
    await player.choose("Today’s deal");
    await expect(caption(page, "Today’s deal · 26 Dec")).toBeVisible();
  });
});

test.describe("on a laptop", () => {
  test.use({ ...LAPTOP, reducedMotion: "reduce" });

  test("a slow double click makes one move, and two clicks make two", async ({ start, page }) => {
    const player = await start("wasp/1");
    const [stock, card] = [await player.where("s"), await player.where("5", 2)];
    await page.mouse.click(card.x, card.y);
    await expectMoves(page, 1);
    await sleep(340);
    await page.mouse.move(stock.x, stock.y);
    for (const [clickCount, moves] of [
      [2, 1],
      [1, 2],
    ] as const) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await sleep(600);
      await expectMoves(page, moves);
    }
  });

  test("Space deals from any card, a held key deals once, and a held Undo goes on", async ({ start, page }) => {
    const player = await start("josephine/2");
    await player.stop("2").focus();
    await page.keyboard.press("Space");
    await player.stop("s").focus();
    const hold = async (key: string, times: number) => {
      for (let time = 0; time < times; time++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    for (const key of ["d", "Space", "Enter"]) await hold(key, 10);
    expect((await player.position()).stock).toHaveLength(60);
    await hold("z", 3);
    await expectMoves(page, 1);
  });

  test("a double press of Enter on a button that goes away presses nothing else", async ({ start, page, context }) => {
    const player = await start("wasp/1");
    await player.choose("Hint");
    await page.getByRole("button", { name: "Play it" }).focus();
    const [keyboard, first] = [await context.newCDPSession(page), Date.now() / 1000];
    for (const timestamp of [first, first + 0.13]) {
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", timestamp });
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Enter", timestamp });
      await expect.poll(() => focused(page)).toBe("stop");
    }
    await expectMoves(page, 1);
  });

  test("Ctrl+Z works on a Cyrillic keyboard", async ({ start, page, context }) => {
    await (await start("wasp/1")).play("s");
    await expectMoves(page, 1);
    const keyboard = await context.newCDPSession(page);
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "я", code: "KeyZ", modifiers: 2 });
    await expectMoves(page, 0);
  });

  test("S spreads the column that has the focus, and Tab comes to Undo before Redo", async ({ start, page }) => {
    const player = await start("wasp/1");
    await player.stop("5").focus();
    await page.keyboard.press("s");
    await expect(caption(page, "Choose the card that you want to move")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Undo" }).focus();
    for (const name of ["Redo", "Hint"]) {
      await page.keyboard.press("Tab");
      await expect(page.getByRole("button", { name })).toBeFocused();
    }
  });

  test("the focus stays on the table after the home screen, a dialog and a win", async ({ player, page, site }) => {
    await player.open(site.url);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^Play Wasp/ }).press("Enter");
    await expect(caption(page, "Click a card to move it")).toBeVisible();
    await expect.poll(() => focused(page)).toBe("stop");
    const { deal, moves } = recordedWin("wasp");
    await player.choose("Deal by number");
    await player.submit(String(deal));
    await player.choose("Settings", "Close");
    expect(await focused(page)).toMatch(/^stops?$/);
    await player.play(...moves);
    await expect(caption(page, "It came out!")).toBeVisible();
    expect(await focused(page)).toBe("stops");
  });
});
