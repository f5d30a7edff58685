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
