// IndexedDB. It takes a moment over a write, but then has it on the disk, so that a killed browser can't lose it.

import { decode, encode, type StoredFiles } from "./stored";

const NAME = "kabale";
const STORE = "files";
/** Safari has been known never to answer. */
const PATIENCE_MILLIS = 4000;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("IndexedDB doesn't answer")), PATIENCE_MILLIS);
  });
}

export class Database {
  private connection: IDBDatabase | undefined;

  /** Empty, if it is blocked. */
  async read(): Promise<StoredFiles> {
    try {
      const store = (await this.connect()).transaction(STORE).objectStore(STORE);
      const [names, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return new Map(names.map((name, index) => [String(name), decode(values[index])]));
    } catch {
      this.disconnect();
      return new Map();
    }
  }

  /** All of the files or none. False if it is blocked or full. */
  async write(files: StoredFiles): Promise<boolean> {
    try {
      const transaction = (await this.connect()).transaction(STORE, "readwrite", { durability: "strict" });
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        for (const [name, file] of files) transaction.objectStore(STORE).put(encode(file), name);
        transaction.commit();
      });
      return true;
    } catch {
      this.disconnect();
      return false;
    }
  }

  private async connect(): Promise<IDBDatabase> {
    if (!this.connection) {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      this.connection = await result(request);
      this.connection.onclose = this.connection.onversionchange = () => this.disconnect();
    }
    return this.connection;
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}
