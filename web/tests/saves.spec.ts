import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PHONE } from "../tools/browser";
import { KillableBrowser } from "../tools/killable";
import { ROOT } from "../tools/paths";
import { Player } from "../tools/player";
import { setHidden } from "../tools/visibility";
import { caption, expect, expectMoves, test } from "./fixtures";

const FULL_JOURNAL = `const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (...all) {
    if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, all);
  };`;
const FULL_DATABASE = `const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...all) {
    if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, all);
  };`;
const BLOCKED = `for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
  }
  navigator.locks.request = () => Promise.reject(new DOMException("blocked", "SecurityError"));`;

test("a move survives a reload or a closed tab in the same instant", async ({ start, page, context, site }) => {
  const player = await start("josephine/2");
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    kabale.send({ kind: "key", key: "d", shift: false });
    location.reload();
  });
  await loaded;
  await expectMoves(page, 1);
  await player.play("s");
  await page.close();
  const again = await new Player(await context.newPage()).open(site.url);
  await expectMoves(again.page, 2);
  await again.choose("Undo");
  await expectMoves(again.page, 1);
});

test("a move survives a killed browser once the database has it", async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), "kabale-"));
  try {
    for (const moves of [0, 2, 4]) {
      const browser = await KillableBrowser.start(profile);
      try {
        const player = await new Player(browser.page).open(site.url + (moves === 0 ? "#josephine/2" : ""));
        await expectMoves(browser.page, moves);
        await player.play("s", "s");
        await expect.poll(() => browser.isInDatabase(`"cursor":${moves + 2}`)).toBe(true);
      } finally {
        await browser.kill();
      }
    }
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});

test("the saves of release 1b74e5b open, and a damaged file gives way to its spare", async ({ player, page, site }) => {
  const folder = join(ROOT, "tests/releases/1b74e5b");
  const names = ["settings.json", "josephine.spare.json"];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, "saves", name), "utf8")]));
  await page.goto(`${site.url}privacy.html`);
  await page.evaluate((all) => {
    for (const [name, text] of Object.entries(all)) localStorage.setItem(`kabale/${name}`, `1 ${text}`);
    localStorage.setItem("kabale/josephine.json", '2 {"vers');
  }, files);
  await player.open(site.url);
  await expect(page.getByRole("alertdialog")).toContainText("Reservekopien er taget i brug");
  const positions = readFileSync(join(folder, "saved-positions.jsonl"), "utf8").trim().split("\n");
  const expected = positions.map((line) => JSON.parse(line)).find(({ game, daily }) => game === "josephine" && daily);
  expect(await player.position()).toEqual(expected.position);
  expect(await page.evaluate(() => localStorage.getItem("kabale/josephine.damaged-1"))).toMatch(/ \{"vers$/);
});

test("of two tabs, the one in front takes over with the latest game", async ({ start, page, context, site }) => {
  const first = await start("josephine/2");
  await first.play("s");
  const second = await new Player(await context.newPage()).open(site.url);
  await expect(page.getByText("Kabale is open in another tab")).toBeVisible();
  await expectMoves(second.page, 1);
  await second.play("s", "s");
  await page.keyboard.press("z");
  await page.getByRole("button", { name: "Play here" }).click();
  await expectMoves(page, 3);
  await expect(second.page.getByText("Kabale is open in another tab")).toBeVisible();
  await first.play("s");
  await setHidden(page, true);
  await setHidden(second.page, false);
  await expectMoves(second.page, 4);
});

test("a tab that doesn't answer loses the saves, and can't write over them afterwards", async ({
  start,
  page,
  context,
  site,
}) => {
  await page.addInitScript("window.BroadcastChannel = class { postMessage() {} }");
  await (await start("josephine/2")).play("s");
  const second = await new Player(await context.newPage()).open(site.url);
  await second.play("s");
  await expect(page.getByText("Kabale is open in another tab")).toBeVisible();
  await page.close();
  await second.reload();
  await expectMoves(second.page, 2);
});

test("with storage blocked, play goes on and the player is told", async ({ start, page }) => {
  await page.addInitScript(BLOCKED);
  const player = await start("josephine/2");
  await expect(page.getByRole("alertdialog")).toContainText("can’t save just now");
  await player.choose("OK");
  await player.play("s");
  await setHidden(page, true);
  await setHidden(page, false);
  await page.waitForFunction(() => kabale.isResumed);
  await player.play("s");
  await expectMoves(page, 2);
  await expect(caption(page, "Not saved")).toBeVisible();
});

test("with storage full, the table is marked until there is room, and then all is saved", async ({ start, page }) => {
  await page.addInitScript(FULL_JOURNAL + FULL_DATABASE);
  const player = await start("josephine/2");
  await expect(page.getByRole("alertdialog")).toContainText("can’t save just now");
  await player.choose("OK");
  await player.play("s");
  await expect(caption(page, "Not saved")).toBeVisible();
  await page.evaluate("window.hasRoom = true");
  await expect(caption(page, "Unchecked · no. 2")).toBeVisible();
  await player.reload();
  await expectMoves(page, 1);
});

for (const [name, script] of [
  ["local storage", FULL_JOURNAL],
  ["the database", FULL_DATABASE],
] as const) {
  test(`with only ${name} full, the other is enough`, async ({ start, page, context, site }) => {
    await context.addInitScript(script);
    await (await start("josephine/2")).play("s");
    await expect(caption(page, "Unchecked · no. 2")).toBeVisible();
    await expectMoves((await new Player(await context.newPage()).open(site.url)).page, 1);
  });
}

test("lasting storage is asked for at the first move", async ({ start, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
  const player = await start("josephine/2");
  expect(await page.evaluate("window.asked")).toBeUndefined();
  await player.play("s");
  expect(await page.evaluate("window.asked")).toBe(true);
});

test("an iPhone is told once of the Home Screen", async ({ start, page }) => {
  await page.addInitScript("navigator.standalone = false");
  const player = await start("josephine/2");
  await player.play(...Array(20).fill("s"));
  await expect(page.getByRole("alertdialog")).toContainText("Add to Home Screen");
  await player.reload();
  await player.play("s");
  await expectMoves(page, 21);
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
});

test("an import asks which of two games to go on with, and the other waits in the history", async ({
  start,
  browser,
  site,
}) => {
  const first = await start("josephine/2");
  await first.play("2-1", "s");
  const context = await browser.newContext(PHONE);
  const second = await new Player(await context.newPage()).open(`${site.url}#josephine/7`);
  await second.play("s");
  const own = await second.position();
  const download = first.page.waitForEvent("download");
  await second.importGames(await first.exportGames());
  expect((await download).suggestedFilename()).toMatch(/^kabale-\d{4}-\d\d-\d\d\.json$/);
  expect(await second.position()).toEqual(own);
  await second.choose("Take the other game", "OK");
  await second.reload();
  expect(await second.position()).toEqual(await first.position());
  await second.choose("History");
  await second.choose(await second.page.getByText(/^Begun/).innerText(), "Go on with this game");
  expect(await second.position()).toEqual(own);
  await context.close();
});

test("a bad, foreign or oversized file is refused, and changes nothing", async ({ start, page }) => {
  const player = await start("wasp/1");
  const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  const before = await stored();
  for (const [file, cause] of [
    [Buffer.from('{"version":1,"contents":"kabale-games","day":'), "damaged"],
    [readFileSync(join(ROOT, "web/static/icon-180.png")), "not an export"],
    [Buffer.alloc(40_000_000), "larger than"],
  ] as const) {
    await player.importGames(file);
    await expect(page.getByRole("alertdialog")).toContainText(cause);
    await player.choose("OK", "Close");
  }
  expect(await stored()).toBe(before);
});
