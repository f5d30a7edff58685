// Local storage. It has a write at once, so that a reload or a closed tab can't lose it, but may take many seconds to
// put it on the disk.

import { decode, encode, type Stored, type StoredFiles } from "./stored";

const PREFIX = "kabale/";

export function readJournal(): StoredFiles {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), decode(localStorage.getItem(key))]));
  } catch {
    return new Map();
  }
}

/** False if it is blocked or full. */
export function writeJournal(name: string, file: Stored): boolean {
  try {
    localStorage.setItem(PREFIX + name, encode(file));
    return true;
  } catch {
    return false;
  }
}
