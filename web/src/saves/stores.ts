// What the saves need of the browser. Tests have stores and a clock of their own.

import type { StoredFiles } from "./stored";

/** Its calls throw if it is blocked or full. A write is of all the files or none. */
export interface Journal {
  read(): StoredFiles;
  write(files: StoredFiles): void;
  remove(name: string): void;
}

/** Its calls reject if it is blocked or full, and may never end. Writes are whole, and land in the order of the calls. */
export interface Database {
  read(): Promise<StoredFiles>;
  write(files: StoredFiles): Promise<void>;
  /** No call that is still waiting for its connection is carried out. The next call connects anew. */
  disconnect(): void;
}

export interface Clock {
  now(): number;
  /** Gives the way to call it off. */
  after(millis: number, act: () => void): () => void;
}

export interface Stores {
  journal: Journal;
  database: Database;
  clock: Clock;
}

export const PAGE_CLOCK: Clock = {
  now: () => Date.now(),
  after(millis, act) {
    const timer = setTimeout(act, millis);
    return () => clearTimeout(timer);
  },
};

/** How long the database may take over a call. Safari has been known never to answer. */
export const PATIENCE_MILLIS = 4000;

/** Rejects if `work` hasn't ended in time. */
export function within<T>(clock: Clock, millis: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const callOff = clock.after(millis, () => reject(new Error("The store doesn't answer")));
    work.then(resolve, reject).finally(callOff);
  });
}
