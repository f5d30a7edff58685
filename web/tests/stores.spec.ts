// The two stores in every state, with fakes. faults.spec.ts has the real ones.

import { expect, test } from "@playwright/test";
import { DATABASE_STATES, FakeBrowser, FakeTab, JOURNAL_STATES, type StoreState } from "./fake-stores";

type States = [journal: StoreState, database: StoreState];

const ALL_STATES = JOURNAL_STATES.flatMap((journal) => DATABASE_STATES.map((database): States => [journal, database]));
/** The moves in the journal and in the database, stored as release 9dfaedf stored them. */
const BEGINNINGS = {
  "both stores empty": ["", ""],
  "both up to date": ["a b", "a b"],
  "a stale journal": ["a", "a b"],
  "a stale database": ["a b", "a"],
  "an empty journal": ["", "a b"],
  "an empty database": ["a b", ""],
} as const;
const DAY_MILLIS = 86_400_000;

const isUnread = (state: StoreState): boolean => state === "failing" || state === "hanging";
const takesWrites = (state: StoreState): boolean => state === "working" || state === "stumbling";

function browserWith(beginning: keyof typeof BEGINNINGS): FakeBrowser {
  const browser = new FakeBrowser();
  for (const [index, store] of [browser.journal, browser.database.contents].entries()) {
    const text = BEGINNINGS[beginning][index];
    if (text) store.files.set("game.json", { stamp: text.length, text });
  }
  return browser;
}

async function sit(browser: FakeBrowser, states: States, ...moves: string[]): Promise<FakeTab> {
  browser.set(...states);
  const tab = await browser.openTab();
  for (const move of moves) await tab.play(move);
  await tab.hide();
  return tab;
}

/** Makes a move in each sitting, starts once more with all in order, and gives what went wrong. */
async function faultsOf(
  beginning: keyof typeof BEGINNINGS,
  sittings: States[],
  tabFor: (browser: FakeBrowser, sitting: number) => FakeTab,
): Promise<string[]> {
  const browser = browserWith(beginning);
  const faults: string[] = [];
  const saved = beginning === "both stores empty" ? [] : ["a", "b"];
  const told = new Set<FakeTab>();
  for (const [index, states] of [...sittings, ["working", "working"] as States].entries()) {
    browser.set(...states);
    const tab = tabFor(browser, index);
    const before = [...tab.moves];
    await tab.show();
    if (tab.notices.includes("partly-unread")) told.add(tab);
    const atHand = [tab.moves.join(" "), ...tab.backups()].join(" ").split(" ");
    const missing = saved.filter((move) => !atHand.includes(move));
    if (!states.some(isUnread)) {
      if (missing.length > 0) faults.push(`${missing} is lost at start ${index}`);
      if (tab.notices.includes("partly-unread")) faults.push(`a false alarm at start ${index}`);
      if (before.some((move) => !atHand.includes(move))) faults.push(`the tab's own moves are lost at start ${index}`);
    } else if (before.length === 0 && !told.has(tab)) {
      faults.push(`nothing is told at start ${index}`);
    }
    if (tab.backups().length > 0 && sittings.every((all) => !all.some(isUnread) && all.some(takesWrites))) {
      faults.push(`a needless backup at start ${index}`);
    }
    await tab.play(`m${index}`);
    if (tab.isNotSaved === states.some(takesWrites))
      faults.push(`"Not saved" is ${tab.isNotSaved} in sitting ${index}`);
    if (!tab.isNotSaved) saved.push(...tab.moves);
    await tab.hide();
  }
  return faults.map((fault) => `${sittings.map((states) => states.join(" + ")).join(", then ")}: ${fault}`);
}

/** Which tab each sitting is in. */
const WAYS = { reloading: [0, 1, 2, 3], "in one tab": [0, 0, 0, 0], "in two tabs": [0, 1, 0, 1] };

for (const beginning of Object.keys(BEGINNINGS) as (keyof typeof BEGINNINGS)[]) {
  test(`from ${beginning}, no saved move is lost whatever the stores do`, async () => {
    // A store that stumbles is a working one once it is read, so the longer runs do without.
    const lasting = ALL_STATES.filter((states) => !states.includes("stumbling") && !states.includes("hanging"));
    const runs = [
      ...ALL_STATES.flatMap((first) => ALL_STATES.map((second) => [first, second])),
      ...lasting.flatMap((first) => lasting.flatMap((second) => lasting.map((third) => [first, second, third]))),
    ];
    for (const [way, numbers] of Object.entries(WAYS)) {
      const faults: string[] = [];
      for (const sittings of runs) {
        const tabs: FakeTab[] = [];
        const tabFor = (browser: FakeBrowser, sitting: number): FakeTab => {
          const number = numbers[sitting] ?? 0;
          tabs[number] ??= new FakeTab(browser);
          return tabs[number];
        };
        faults.push(...(await faultsOf(beginning, sittings, tabFor)));
      }
      expect(faults.slice(0, 10), way).toEqual([]);
    }
  });
}

for (const [beginning, states] of [
  ["a stale journal", ["working", "failing"]],
  ["a stale database", ["failing", "working"]],
] as const) {
  for (const days of [0, -1]) {
    test(`play from ${beginning} gives way, once, to the newer game, with the clock moved ${days} days`, async () => {
      const browser = browserWith(beginning);
      await sit(browser, [...states], "x");
      browser.clock.shift(days * DAY_MILLIS);
      expect((await sit(browser, [...states], "y")).moves).toEqual(["a", "x", "y"]);
      for (const notices of [["forked"], []]) {
        const tab = await sit(browser, ["working", "working"]);
        expect([tab.moves, tab.backups(), tab.notices]).toEqual([["a", "b"], ["a x y"], notices]);
      }
    });
  }
}

test("a branch in a journal that stays full is put by only once", async () => {
  const browser = browserWith("a stale journal");
  await sit(browser, ["working", "failing"], "x");
  await sit(browser, ["full", "working"], "c");
  const tab = await sit(browser, ["full", "working"]);
  expect([tab.moves, tab.backups(), tab.notices]).toEqual([["a", "b", "c"], ["a x"], []]);
});

test("play from a store that was up to date simply goes on", async () => {
  const browser = browserWith("both up to date");
  await sit(browser, ["working", "hanging"], "c");
  const tab = await sit(browser, ["working", "working"]);
  expect([tab.moves, tab.backups(), tab.notices]).toEqual([["a", "b", "c"], [], []]);
  expect(browser.database.contents.files.get("game.json")?.text).toBe("a b c");
});

test("a file that only the branch has goes with it", async () => {
  const browser = browserWith("a stale journal");
  browser.set("working", "failing");
  const tab = await browser.openTab();
  tab.saves.write("game.history.json", "a x");
  await tab.play("x");
  await tab.hide();
  expect((await sit(browser, ["working", "working"])).saves.read("game.history.json")).toBeUndefined();
});

test("a store that is blocked for good is told of for a day, and the other is enough", async () => {
  const browser = browserWith("both stores empty");
  expect((await sit(browser, ["working", "failing"], "a")).notices).toEqual(["partly-unread"]);
  browser.clock.shift(DAY_MILLIS);
  const tab = await sit(browser, ["working", "failing"], "b");
  expect([tab.moves, tab.notices, tab.isNotSaved]).toEqual([["a", "b"], [], false]);
});

test("while nothing is saved, a store that can be read again is noticed", async () => {
  const browser = browserWith("both up to date");
  browser.set("full", "failing");
  const tab = await browser.openTab();
  await tab.play("c");
  await browser.clock.pass(20_000);
  expect([tab.isNotSaved, tab.isAskedToReopen]).toEqual([true, false]);
  browser.set("full", "working");
  await browser.clock.pass(6000);
  expect(tab.isAskedToReopen).toBe(true);
});

test("a tab that loses the saves writes no more, even if it was still reading", async () => {
  const browser = browserWith("a stale database");
  browser.set("working", "stumbling");
  const reading = new FakeTab(browser);
  const shown = reading.show();
  reading.loseLock();
  await shown;
  browser.set("full", "hanging on writes");
  const writing = await browser.openTab();
  await writing.play("c");
  writing.loseLock();
  browser.set("working", "working");
  await writing.hide();
  await browser.clock.pass(20_000);
  const texts = [browser.journal, browser.database.contents].map(({ files }) => files.get("game.json")?.text);
  expect(texts).toEqual(["a b", "a"]);
});

test.describe("a backup", () => {
  const BACKUP = "before-import-1.json";

  async function importOver(browser: FakeBrowser, backup: string): Promise<FakeTab> {
    const tab = await browser.openTab();
    tab.saves.write(BACKUP, backup);
    tab.moves = [];
    await tab.play("imported");
    return tab;
  }

  for (const room of [Number.POSITIVE_INFINITY, 10]) {
    test(`stays out of a journal with room for ${room} characters, and holds nothing up`, async () => {
      const browser = browserWith("both up to date");
      browser.journal.room = room;
      await importOver(browser, "a long backup");
      expect([...browser.journal.files].map(([name, { text }]) => [name, text])).toEqual([["game.json", "imported"]]);
      expect(browser.database.contents.files.get(BACKUP)?.text).toBe("a long backup");
    });
  }

  test("is in some store before any store has what replaces it", async () => {
    for (const states of ALL_STATES) {
      for (const room of [Number.POSITIVE_INFINITY, 100]) {
        const browser = browserWith("both up to date");
        browser.set(...states);
        browser.journal.room = room;
        await (await importOver(browser, "long ".repeat(50))).hide();
        const stores = [browser.journal.files, browser.database.contents.files];
        const isReplaced = stores.some((files) => files.get("game.json")?.text === "imported");
        expect(stores.filter((files) => files.has(BACKUP)).length, `${states}`).toBe(Number(isReplaced));
      }
    }
  });

  test("doesn't take the place of one of the same number in a database that couldn't be read", async () => {
    const browser = browserWith("both up to date");
    await (await importOver(browser, "first")).hide();
    browser.set("working", "failing");
    await (await importOver(browser, "second")).hide();
    await sit(browser, ["working", "working"]);
    expect((await sit(browser, ["working", "working"])).backups()).toEqual(["first", "second"]);
  });
});
