import { recordedLoss } from "../tools/player";
import { caption, expect, expectNoViolations, test } from "./fixtures";

test("a lost game is reviewed by buttons, keys and a sliding finger, and played on", async ({ start, page }) => {
  const player = await start("wasp/1");
  await player.play(...recordedLoss("wasp").moves);
  await expectNoViolations(page, "a dead end");
  await page.waitForTimeout(350);
  await player.choose("What went wrong?");
  await expect(caption(page, "Move 10 · A mistake")).toBeVisible();
  await expectNoViolations(page, "a review's summary");
  await player.choose("See it: move 10");
  await expectNoViolations(page, "a review");
  await page.keyboard.press("z");
  await expect(caption(page, "Move 9 of 18")).toBeVisible();
  const { x, y } = await player.where("graph");
  await player.down({ x, y });
  await player.moveTo({ x: 5, y });
  await expect(caption(page, "Move 1 of 18")).toBeVisible();
  await player.up();
  await player.choose("Next move", "Play on from here");
  await expect(caption(page, "1 move")).toBeVisible();
});

test("a day is chosen in the calendar, and waits there", async ({ start, page }) => {
  await page.addInitScript("Date = class extends Date { constructor() { super(2026, 11, 25, 12); } }");
  const player = await start("wasp/1");
  await player.choose("Calendar");
  await expectNoViolations(page, "the calendar");
  await player.choose("3 December 2026");
  await player.play("s");
  await player.choose("Today’s deal", "Calendar");
  await expect(page.getByRole("button", { name: "3 December 2026. Begun", exact: true })).toBeVisible();
  await page.goBack();
  await expect(caption(page, "Today’s deal · 25 Dec")).toBeVisible();
});
