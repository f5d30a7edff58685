// Local storage. It has a write at once, so that a reload or a closed tab can't lose it, but may take many seconds to
// put it on the disk.

import { decode, encode, type StoredFiles } from "./stored";
import type { Journal } from "./stores";

const PREFIX = "kabale/";

export class LocalJournal implements Journal {
  read(): StoredFiles {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), decode(localStorage.getItem(key))]));
  }

  write(files: StoredFiles): void {
    const replaced: [key: string, value: string | null][] = [];
    try {
      for (const [name, file] of files) {
        const before = localStorage.getItem(PREFIX + name);
        localStorage.setItem(PREFIX + name, encode(file));
        replaced.push([PREFIX + name, before]);
      }
    } catch (error) {
      // Going backwards, each step leads to contents that there was room for.
      for (const [key, value] of replaced.reverse()) {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      }
      throw error;
    }
  }

  remove(name: string): void {
    localStorage.removeItem(PREFIX + name);
  }
}
