// What a first visit costs.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { SITE } from "../tools/paths";
import { type Phone, percentile, withPhone } from "./phone";

const VISITS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Chooses the first game as soon as it is offered, and notes when its first cards are on the table. */
const WATCH = `new MutationObserver((_, observer) => {
  const offer = document.querySelector('.control[aria-label^="Play "]');
  if (!window.hasChosen && offer) {
    window.hasChosen = true;
    requestAnimationFrame(() => offer.click());
  }
  if (!document.querySelector('#cards canvas[style*="visible"]') || !document.querySelector(".stop")) return;
  observer.disconnect();
  requestAnimationFrame(() => { window.playableAt = performance.now(); });
}).observe(document, { subtree: true, attributes: true, childList: true });`;

export function measureSize(): void {
  const names = ["index.html", "service-worker.js", ...readdirSync(join(SITE, "assets")).map((n) => `assets/${n}`)];
  const kilobytes = (some: string[]): string =>
    (some.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) / 1000).toFixed(1);
  const modules = names.filter((name) => name.endsWith(".wasm"));
  console.log(`Page, scripts and wasm, gzipped: ${kilobytes(names)} kB, of which wasm ${kilobytes(modules)}`);
}

async function visit({ player: { page }, system }: Phone, url: string): Promise<{ cloth: number; table: number }> {
  await system.send("Network.enable");
  await system.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.waitForFunction(() => "playableAt" in window, null, { polling: 250 });
  return page.evaluate(`({
    cloth: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    table: playableAt,
  })`);
}

export async function measureFirstVisit(browser: Browser, url: string): Promise<void> {
  const [cloths, tables]: [number[], number[]] = [[], []];
  while (tables.length < VISITS) {
    const { cloth, table } = await withPhone(browser, 4, (phone) => visit(phone, url));
    cloths.push(cloth);
    tables.push(table);
  }
  const seconds = (times: number[], percent: number): string => (percentile(times, percent) / 1000).toFixed(2);
  console.log(
    `First visit at 1.6 Mbit/s and 150 ms, CPU slowed 4×: cloth and progress mark after ${seconds(cloths, 50)} s, ` +
      `a playable table after ${seconds(tables, 50)} s (median of ${VISITS}; slowest ${seconds(tables, 100)})`,
  );
}
