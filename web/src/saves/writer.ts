// Gets the files into both stores, for as long as this tab has the saves. Each write takes along all that its store
// lacks, so that a store never has a file without those written before it, such as its backup.

import { NOTE } from "./lineage";
import { ONCE, type Reading, readStores } from "./reading";
import { isBackup, type Stamps, type StoredFiles, stampsOf } from "./stored";
import { PATIENCE_MILLIS, type Stores, within } from "./stores";

const RETRY_MILLIS = 5000;
/** How long the last write is waited for. It is less than another tab waits for this one. */
const PARTING_MILLIS = 1000;

/** Neither is called during a write. */
export interface Listener {
  /** Saving has begun or ceased to be behind. */
  onChange(): void;
  /** Nothing is being saved, and a store that couldn't be read now can. The saves should be opened again. */
  onReadable(): void;
}

/** What is known of one store. */
interface Status {
  stamps: Stamps;
  /** A store that wasn't read may have anything, and so is never written. */
  isRead: boolean;
  isFailing: boolean;
}

function status(files: StoredFiles | undefined, before: Status | undefined): Status {
  return { stamps: files ? stampsOf(files) : (before?.stamps ?? new Map()), isRead: !!files, isFailing: !files };
}

export class Writer {
  private readonly journal: Status;
  private readonly database: Status;
  private readonly commits = new Set<Promise<void>>();
  private callOffRetry: (() => void) | undefined;
  private wasBehind = false;
  private isStoreBack = false;
  private isStopped = false;

  /** `files` is the caller's, and `flush` is to be called whenever it has changed. */
  constructor(
    private readonly stores: Stores,
    private readonly files: StoredFiles,
    private readonly listener: Listener,
    reading: Reading,
    before: Writer | undefined,
  ) {
    this.journal = status(reading.journal, before?.journal);
    this.database = status(reading.database, before?.database);
  }

  /** Whether the last that was heard of the database was a failure. */
  get isDatabaseInDoubt(): boolean {
    return this.database.isFailing && !this.isStoreBack;
  }

  /** The files that are in neither store. */
  unsaved(): StoredFiles {
    const notInJournal = this.lacking(this.journal);
    return new Map([...this.lacking(this.database)].filter(([name]) => name !== NOTE && notInJournal.has(name)));
  }

  isBehind(): boolean {
    return this.database.isFailing && this.unsaved().size > 0;
  }

  flush(): void {
    // A full journal may lack megabytes, which are too many to try at every move.
    if (!this.journal.isFailing) this.fillJournal();
    // By then the core has written all that one input changes.
    queueMicrotask(() => {
      if (this.commits.size === 0) this.fillDatabase();
      this.review();
    });
  }

  /** Makes a last write to each store. The database's doesn't wait for an earlier one, which may hang. */
  async finish(): Promise<void> {
    this.fillJournal();
    this.fillDatabase();
    await within(this.stores.clock, PARTING_MILLIS, Promise.all(this.commits)).catch(() => {});
  }

  /** No write begins after this. */
  stop(): void {
    this.isStopped = true;
    this.callOffRetry?.();
    this.stores.database.disconnect();
  }

  /** Backups are large and the journal is small, so it has one only until the database does. */
  private belongsInDatabaseOnly(name: string): boolean {
    return isBackup(name) && this.database.stamps.get(name) === this.files.get(name)?.stamp;
  }

  /** Oldest first. */
  private lacking(store: Status): StoredFiles {
    const lacking = [...this.files].filter(
      ([name, { stamp }]) => store.stamps.get(name) !== stamp && !this.belongsInDatabaseOnly(name),
    );
    return new Map(lacking.sort(([, a], [, b]) => a.stamp - b.stamp));
  }

  private fillJournal(): void {
    if (this.isStopped || !this.journal.isRead) return;
    const batch = this.lacking(this.journal);
    try {
      for (const name of [...this.journal.stamps.keys()].filter((name) => this.belongsInDatabaseOnly(name))) {
        this.stores.journal.remove(name);
        this.journal.stamps.delete(name);
      }
      this.stores.journal.write(batch);
      for (const [name, { stamp }] of batch) this.journal.stamps.set(name, stamp);
      this.journal.isFailing = false;
    } catch {
      this.journal.isFailing = true;
    }
  }

  private fillDatabase(): void {
    const batch = this.lacking(this.database);
    if (this.isStopped || !this.database.isRead || batch.size === 0) return;
    const commit = this.commit(batch).then(() => {
      this.commits.delete(commit);
      if (!this.database.isFailing && this.commits.size === 0) this.fillDatabase();
      this.review();
    });
    this.commits.add(commit);
  }

  private async commit(batch: StoredFiles): Promise<void> {
    const { clock, database } = this.stores;
    try {
      await within(clock, PATIENCE_MILLIS, database.write(batch));
    } catch {
      this.database.isFailing = true;
      if (!this.isStopped) database.disconnect();
      return;
    }
    this.database.isFailing = false;
    for (const [name, { stamp }] of batch) this.database.stamps.set(name, stamp);
    if ([...batch.keys()].some(isBackup)) this.fillJournal();
  }

  /** Tells of a change, and sees to it that what has failed is tried again. */
  private review(): void {
    if (this.isStopped) return;
    const isBehind = this.isBehind();
    if (isBehind || (this.database.isRead && this.database.isFailing)) {
      this.callOffRetry ??= this.stores.clock.after(RETRY_MILLIS, () => void this.retry());
    }
    if (isBehind === this.wasBehind) return;
    this.wasBehind = isBehind;
    this.listener.onChange();
  }

  private async retry(): Promise<void> {
    this.fillJournal();
    if (this.commits.size === 0) this.fillDatabase();
    if (this.isBehind() && !(this.journal.isRead && this.database.isRead)) {
      const { journal, database } = await readStores(this.stores, ONCE);
      this.isStoreBack = (!!journal && !this.journal.isRead) || (!!database && !this.database.isRead);
      if (this.isStoreBack && !this.isStopped) this.listener.onReadable();
    }
    this.callOffRetry = undefined;
    this.review();
  }
}
