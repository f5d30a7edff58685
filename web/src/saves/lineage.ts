// Which files descend from which. Stamps tell that only while both stores are read at every start: play that goes on from
// a stale store has the later stamps, and knows nothing of the newer files in the other. So a store that is written
// while the other is unread gets a note of where it set out from.

import type { Reading } from "./reading";
import { isAfter, isBackup, type Stamps, type Stored, type StoredFiles } from "./stored";

/** The note's name in a store. The core never sees it. */
export const NOTE = "lineage";

/** A store's going on without the other. */
export interface Branch {
  /** The files that it set out from. */
  base: Stamps;
  /** The time at which it did. */
  since: number;
}

/** What a store has, with its note taken apart. */
interface Copy {
  files: StoredFiles;
  branch: (Branch & { noteStamp: number }) | undefined;
  /** The stamps of the notes whose branches have been taken into these files. */
  joined: number[];
}

/** What the stores that could be read have between them. */
export interface Found {
  /** The version of each file that has the highest stamp. */
  files: StoredFiles;
  /** The texts that must replace those versions, since those came of stale ones. An empty text is no file. */
  corrections: Map<string, string>;
  /** The games that the corrections take away. */
  lostGames: StoredFiles | undefined;
  /** The backups that the corrections take away. */
  lostBackups: string[];
  /** The branch, if only one store was read and it is on one. */
  branch: Branch | undefined;
  /** The stamps of the notes of all branches. */
  noteStamps: number[];
}

export function branchNote({ base, since }: Branch): string {
  return JSON.stringify({ base: [...base], since });
}

/** A full store can't be rid of its own note, so the other one says that it no longer counts. */
export function joinNote(noteStamps: number[]): string {
  return JSON.stringify({ joined: noteStamps });
}

function takeApart(stored: StoredFiles = new Map()): Copy {
  const files = new Map(stored);
  files.delete(NOTE);
  const note = stored.get(NOTE);
  if (!note) return { files, branch: undefined, joined: [] };
  try {
    const { base, since, joined } = JSON.parse(note.text);
    if (Array.isArray(joined)) return { files, branch: undefined, joined };
    return { files, branch: { base: new Map(base), since: Number(since) || 0, noteStamp: note.stamp }, joined: [] };
  } catch {
    // With a damaged note, none of the files is known to descend from the other store's.
    return { files, branch: { base: new Map(), since: note.stamp, noteStamp: note.stamp }, joined: [] };
  }
}

/** The files that `own` has written on its branch. */
function writtenAlone({ files, branch }: Copy, other: Copy): [string, Stored][] {
  if (!branch || other.joined.includes(branch.noteStamp)) return [];
  return [...files].filter(([name, file]) => isAfter(branch.base, name, file));
}

/** The names of those of which `other` has a version that the branch never saw. */
function contested(own: Copy, other: Copy): string[] {
  const isContested = ([name, file]: [string, Stored]): boolean => {
    const rival = other.files.get(name);
    return !!rival && !!own.branch && isAfter(own.branch.base, name, rival) && rival.text !== file.text;
  };
  return writtenAlone(own, other)
    .filter(isContested)
    .map(([name]) => name);
}

export function compare(reading: Reading): Found {
  const journal = takeApart(reading.journal);
  const database = takeApart(reading.database);
  const byStamp = [...database.files, ...journal.files].sort(([, a], [, b]) => a.stamp - b.stamp);
  const found: Found = {
    files: new Map(byStamp),
    corrections: new Map(),
    lostGames: undefined,
    lostBackups: [],
    branch: reading.journal && reading.database ? undefined : (journal.branch ?? database.branch),
    noteStamps: [journal, database].flatMap(({ branch }) => (branch ? [branch.noteStamp] : [])),
  };
  const sides = [
    { own: journal, other: database, names: contested(journal, database) },
    { own: database, other: journal, names: contested(database, journal) },
  ];
  // A game's files belong together, so a branch gives way as a whole. Backups only contend for their numbers.
  const forked = sides.find(({ names }) => !names.every(isBackup));
  const side = forked ?? sides.find(({ names }) => names.length > 0);
  if (!side) return found;
  found.lostGames = forked?.own.files;
  for (const [name, file] of writtenAlone(side.own, side.other)) {
    if (isBackup(name) ? !side.names.includes(name) : !forked) continue;
    found.corrections.set(name, side.other.files.get(name)?.text ?? "");
    if (isBackup(name)) found.lostBackups.push(file.text);
  }
  return found;
}
