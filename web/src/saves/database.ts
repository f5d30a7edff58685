// IndexedDB. It takes a moment over a write, but then has it on the disk, so that a killed browser can't lose it.

import { decode, encode, type StoredFiles } from "./stored";
import type { Database } from "./stores";

const NAME = "kabale";
const STORE = "files";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class IndexedDatabase implements Database {
  private connection: Promise<IDBDatabase> | undefined;

  async read(): Promise<StoredFiles> {
    const store = (await this.connected()).transaction(STORE).objectStore(STORE);
    const [names, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return new Map(names.map((name, index) => [String(name), decode(values[index])]));
  }

  async write(files: StoredFiles): Promise<void> {
    const transaction = (await this.connected()).transaction(STORE, "readwrite", { durability: "strict" });
    try {
      for (const [name, file] of files) transaction.objectStore(STORE).put(encode(file), name);
    } catch (error) {
      // Left alone, it would store the files before the one that failed.
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      transaction.commit();
    });
  }

  disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = undefined;
  }

  private async connected(): Promise<IDBDatabase> {
    this.connection ??= this.connect();
    const awaited = this.connection;
    const database = await awaited;
    // Something newer may have been written since this call was given up.
    if (awaited !== this.connection) throw new Error("The connection came too late");
    return database;
  }

  private async connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await result(request);
    database.onclose = database.onversionchange = () => this.disconnect();
    return database;
  }
}
