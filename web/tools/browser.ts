// How the tests, the pictures and the benchmarks start Chromium.

import type { BrowserContext, BrowserContextOptions, LaunchOptions } from "@playwright/test";

export const LAUNCH: LaunchOptions = { executablePath: process.env.KABALE_CHROMIUM };

export const PHONE = {
  viewport: { width: 360, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  timezoneId: "Europe/Copenhagen",
} satisfies BrowserContextOptions;

export const LAPTOP = {
  ...PHONE,
  viewport: { width: 1366, height: 768 },
  deviceScaleFactor: 1,
  hasTouch: false,
  isMobile: false,
} satisfies BrowserContextOptions;

/** Makes every new deal the same from run to run. */
export async function seed(context: BrowserContext): Promise<void> {
  await context.addInitScript(
    "crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? 1n : 1)",
  );
}

/** A game as the terminal names it, with settings as settings.json has them. */
export interface SavedGame {
  game: string;
  deal: number;
  moves: string[];
  settings?: Record<string, unknown>;
}

/** Has the first page of a context start with this game saved. */
export async function preload(context: BrowserContext, { game, deal, moves, settings }: SavedGame): Promise<void> {
  const played = moves.length > 0;
  const saved = {
    turns: moves,
    cursor: moves.length,
    deal,
    millis: 0,
    helped: false,
    played,
    won: false,
    set_record: false,
  };
  const record = { played: Number(played), won: 0, won_unhelped: 0, streak: 0, best_streak: 0, daily_streak: 0 };
  const files = {
    [`${game}.json`]: { version: 1, variant: game, game: saved, daily: null, record },
    "settings.json": { version: 1, settings: { game, tip_seen: true, ...settings } },
  };
  await context.addInitScript((all) => {
    if (location.origin === "null" || localStorage.length > 0) return;
    for (const [name, file] of Object.entries(all)) localStorage.setItem(`kabale/${name}`, `1 ${JSON.stringify(file)}`);
  }, files);
}
