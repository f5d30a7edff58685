// How soon after a move the browser may be killed, and the move still be there.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KillableBrowser } from "../tools/killable";
import { Player } from "../tools/player";

const DELAYS_MILLIS = [0, 25, 100, 1000];
const KILLS = 5;

async function countSurvivors(url: string, profile: string, delayMillis: number): Promise<number> {
  let [survivors, stockAfterMove] = [0, -1];
  for (let starts = 0; starts <= KILLS; starts++) {
    const browser = await KillableBrowser.start(profile);
    try {
      const player = await new Player(browser.page).open(starts === 0 ? `${url}#josephine/2` : url);
      await player.settle();
      const stock = (await player.position()).stock.length;
      if (stock === stockAfterMove) survivors++;
      stockAfterMove = stock - 1;
      await player.play("s");
      await sleep(delayMillis);
    } finally {
      await browser.kill();
    }
  }
  return survivors;
}

export async function measureKills(url: string): Promise<void> {
  for (const delayMillis of DELAYS_MILLIS) {
    const profile = mkdtempSync(join(tmpdir(), "kabale-"));
    try {
      const survivors = await countSurvivors(url, profile, delayMillis);
      console.log(`The browser killed ${delayMillis} ms after a move: ${survivors} of ${KILLS} moves survive`);
    } finally {
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
