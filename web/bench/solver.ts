// The solver in the site's worker, against the native one on the same jobs.

import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { withPhone } from "./phone";

/** As in `lab jobs`, the quickest counts. */
const TRIES = 2;

interface Run {
  game: string;
  job: string;
  answer: string;
  millis: number;
}

function runInWorker(runs: Run[]): string {
  return `(async () => {
    const runs = ${JSON.stringify(runs)};
    for (const run of runs) {
      const times = [];
      while (times.length < ${TRIES}) {
        const start = performance.now();
        run.answer = await kabale.thinker.run(run.job);
        times.push(performance.now() - start);
      }
      run.millis = Math.min(...times);
    }
    return runs;
  })()`;
}

export function measureSolver(browser: Browser, url: string, jobsFile: string): Promise<void> {
  const lines = readFileSync(jobsFile, "utf8").trim().split("\n");
  const native: Run[] = lines.map((line) => JSON.parse(line));
  return withPhone(browser, 1, async ({ player }) => {
    await (await player.open(`${url}#wasp/1`)).settle();
    const wasm = await player.page.evaluate<Run[]>(runInWorker(native));
    const total = (runs: Run[], game?: string): number =>
      runs.filter((run) => run.game === (game ?? run.game)).reduce((sum, run) => sum + run.millis, 0);
    const ratio = (game?: string): string => `${(total(wasm, game) / total(native, game)).toFixed(2)}×`;
    const same = wasm.filter(({ answer }, index) => answer === native[index]?.answer).length;
    console.log(
      `The solver in wasm takes ${ratio()} as long as native; ${same} of ${native.length} answers are the same`,
    );
    for (const game of new Set(native.map((run) => run.game))) {
      console.log(`  ${game}: ${ratio(game)} of ${total(native, game).toFixed(0)} ms`);
    }
    if (same < native.length) process.exitCode = 1;
  });
}
