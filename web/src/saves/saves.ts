import type { Files } from "../../generated/kabale";
import { Database } from "./database";
import { readJournal, writeJournal } from "./journal";
import type { StoredFiles } from "./stored";

const RETRY_MILLIS = 5000;

/** The core's files: in memory, and behind that in both the journal and the database. Either one is enough. */
export class Saves implements Files {
  private readonly database = new Database();
  private readonly files: StoredFiles = new Map();
  /** What each has yet to get, in the order of writing. */
  private readonly notInJournal: StoredFiles = new Map();
  private readonly notInDatabase: StoredFiles = new Map();
  private isOpen = false;
  private isDatabaseFailing = false;
  private lastStamp = 0;
  private commits: Promise<void> = Promise.resolve();
  private retry: number | undefined;

  /** `onChange` hears when saving begins or ceases to be behind, other than during a write. */
  constructor(private readonly onChange: () => void) {}

  /** Reads what is stored, and tells whether any of it is newer than what this tab had. */
  async open(): Promise<boolean> {
    const [database, journal] = [await this.database.read(), readJournal()];
    const stampIn = (files: StoredFiles, name: string): number => files.get(name)?.stamp ?? -1;
    let hasChanged = false;
    for (const [name, file] of [...journal, ...database]) {
      this.lastStamp = Math.max(this.lastStamp, file.stamp);
      if (file.stamp > stampIn(this.files, name)) {
        this.files.set(name, file);
        hasChanged = true;
      }
    }
    this.notInJournal.clear();
    this.notInDatabase.clear();
    for (const [name, file] of [...this.files].sort(([, a], [, b]) => a.stamp - b.stamp)) {
      if (file.stamp > stampIn(journal, name)) this.notInJournal.set(name, file);
      if (file.stamp > stampIn(database, name)) this.notInDatabase.set(name, file);
    }
    this.isOpen = true;
    this.flush();
    return hasChanged;
  }

  /** From now on the saves are another tab's, and writes are dropped. */
  close(): void {
    this.isOpen = false;
    clearTimeout(this.retry);
  }

  /** Once the database has had all that was written so far. */
  settled(): Promise<void> {
    return this.commits;
  }

  read(name: string): string | undefined {
    return this.files.get(name)?.text;
  }

  write(name: string, text: string): void {
    if (!this.isOpen) return;
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    for (const files of [this.files, this.notInJournal, this.notInDatabase]) {
      files.delete(name);
      files.set(name, { stamp: this.lastStamp, text });
    }
    this.flush();
  }

  isBehind(): boolean {
    return this.notInJournal.size > 0 && this.isDatabaseFailing;
  }

  private flush(isRetry = false): void {
    // In order and no further than the first failure, so that no file is replaced before its backup is stored.
    for (const [name, file] of this.notInJournal) {
      if (!writeJournal(name, file)) break;
      this.notInJournal.delete(name);
    }
    this.commits = this.commits.then(() => this.commit(isRetry));
  }

  private async commit(isRetry: boolean): Promise<void> {
    if (this.notInDatabase.size === 0 && !isRetry) return;
    // What failed before goes along, so the database too never has a file without those written before it.
    const batch = new Map(this.isDatabaseFailing ? this.files : this.notInDatabase);
    this.notInDatabase.clear();
    const isWritten = await this.database.write(batch);
    const wasBehind = this.isBehind();
    this.isDatabaseFailing = !isWritten;
    clearTimeout(this.retry);
    if (!isWritten && this.isOpen) this.retry = window.setTimeout(() => this.tryAgain(), RETRY_MILLIS);
    if (this.isBehind() !== wasBehind) this.onChange();
  }

  private tryAgain(): void {
    const wasBehind = this.isBehind();
    this.flush(true);
    if (this.isBehind() !== wasBehind) this.onChange();
  }
}
