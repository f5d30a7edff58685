// Reading both stores, with further tries for a failure that passes.

import type { StoredFiles } from "./stored";
import { type Clock, PATIENCE_MILLIS, type Stores, within } from "./stores";

/** A store that couldn't be read has no entry, which is not the same as having no files. */
export interface Reading {
  journal: StoredFiles | undefined;
  database: StoredFiles | undefined;
}

export interface Effort {
  /** The wait before each try after the first. */
  pausesMillis: number[];
  /** No try goes on for longer than this after the start. */
  totalMillis: number;
}

export const THOROUGH: Effort = { pausesMillis: [100, 400], totalMillis: 2 * PATIENCE_MILLIS };
export const ONCE: Effort = { pausesMillis: [], totalMillis: PATIENCE_MILLIS };
export const BRIEF: Effort = { pausesMillis: [100], totalMillis: 1000 };

async function readOne(
  clock: Clock,
  { pausesMillis, totalMillis }: Effort,
  read: () => Promise<StoredFiles>,
  giveUp: () => void,
): Promise<StoredFiles | undefined> {
  const deadline = clock.now() + totalMillis;
  for (let tries = 0; ; tries++) {
    try {
      return await within(clock, Math.min(PATIENCE_MILLIS, deadline - clock.now()), read());
    } catch {
      giveUp();
    }
    const pause = pausesMillis[tries];
    if (pause === undefined || clock.now() + pause >= deadline) return undefined;
    await new Promise<void>((goOn) => clock.after(pause, goOn));
  }
}

export async function readStores({ journal, database, clock }: Stores, effort: Effort): Promise<Reading> {
  const readDatabase = () => database.read();
  const disconnect = () => database.disconnect();
  const readJournal = async () => journal.read();
  const doNothing = () => {};
  return {
    database: await readOne(clock, effort, readDatabase, disconnect),
    journal: await readOne(clock, effort, readJournal, doNothing),
  };
}
