/** A file's text, and when it was written. Of two versions of a file, the one with the higher stamp is the newer. */
export interface Stored {
  stamp: number;
  text: string;
}

export type StoredFiles = Map<string, Stored>;

export function encode({ stamp, text }: Stored): string {
  return `${stamp} ${text}`;
}

/** What has no stamp is older than all else, and the core is left to judge its text. */
export function decode(value: unknown): Stored {
  const whole = String(value);
  const stamp = /^\d{1,15} /.exec(whole)?.[0] ?? "";
  return { stamp: Number(stamp), text: whole.slice(stamp.length) };
}

/** The stamp of each file, by its name. */
export type Stamps = Map<string, number>;

export function stampsOf(files: StoredFiles): Stamps {
  return new Map([...files].map(([name, { stamp }]) => [name, stamp]));
}

/** Whether `file` was written after the version that `stamps` names, or they name none. */
export function isAfter(stamps: Stamps, name: string, file: Stored): boolean {
  return file.stamp > (stamps.get(name) ?? -1);
}

/** A backup is an export of all the games, which the player can import from Settings. */
export function isBackup(name: string): boolean {
  return name.startsWith("before-import-");
}

export function freeBackupName(files: StoredFiles): string {
  let number = 1;
  while (files.get(`before-import-${number}.json`)?.text) number++;
  return `before-import-${number}.json`;
}
