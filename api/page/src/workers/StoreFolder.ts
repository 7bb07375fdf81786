// The store's folder, which Python has in memory, and its lasting copy in IndexedDB. Released apps wrote this form.
//
// A save is one transaction, so a killed tab leaves the files as they were after some whole request. It writes only
// the blocks that changed, so it takes no longer with many games. And it is refused if another tab has saved since
// this one loaded, so two tabs can never write over each other.
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from "idb";
import type { Python } from "./python";

export const FOLDER = "/games";

const BLOCK = 32 * 1024; // bytes
const UNTOUCHED = 0; // as a file's time, until the next write to it

interface Contents {
  save: string; // the id of the last one
  sizes: Record<string, number>; // by file
}

interface Stored extends DBSchema {
  contents: { key: "contents"; value: Contents };
  blocks: { key: [file: string, offset: number]; value: Uint8Array };
}

export class StoreFolder {
  hasLoaded = false; // ever, in this tab
  private db?: IDBPDatabase<Stored>;
  private lastSave?: string;
  private saved = new Map<string, Uint8Array>();

  constructor(
    private readonly files: Python["files"],
    private readonly name: string,
  ) {
    files.mkdirTree(FOLDER);
  }

  /** Puts what was last saved in place of whatever is in memory. It connects anew, since Safari drops connections. */
  async load(): Promise<void> {
    this.db?.close();
    this.db = await openDB<Stored>(this.name, 1, {
      upgrade(db) {
        db.createObjectStore("contents");
        db.createObjectStore("blocks");
      },
    });
    const reading = this.db.transaction(["contents", "blocks"]);
    const contents = await reading.objectStore("contents").get("contents");
    for (const file of this.listing()) this.files.unlink(pathOf(file));
    this.saved.clear();
    for (const [file, size] of Object.entries(contents?.sizes ?? {})) {
      const data = new Uint8Array(size);
      const blocks = await reading.objectStore("blocks").getAll(blocksFrom(file, 0));
      for (const [number, block] of blocks.entries()) {
        const at = number * BLOCK;
        if (at < size) data.set(block.subarray(0, size - at), at); // earlier releases left blocks past a file's end
      }
      this.files.writeFile(pathOf(file), data);
      this.markSaved(file, data);
    }
    this.lastSave = contents?.save;
    this.hasLoaded = true;
  }

  async erase(): Promise<void> {
    const erasing = (this.db as IDBPDatabase<Stored>).transaction(["contents", "blocks"], "readwrite");
    await Promise.all([erasing.objectStore("contents").clear(), erasing.objectStore("blocks").clear(), erasing.done]);
  }

  async isCurrent(): Promise<boolean> {
    const contents = await this.db?.get("contents", "contents").catch(() => null);
    return !!this.db && contents !== null && contents?.save === this.lastSave;
  }

  /** Throws if the browser has no room, or refuses. */
  async save(): Promise<"saved" | "unchanged" | "overtaken"> {
    const present = this.listing().filter((file) => !file.endsWith("-shm")); // SQLite makes that one anew
    const gone = [...this.saved.keys()].filter((file) => !present.includes(file));
    const touched = present.filter((file) => this.hasChanged(file));
    if (!gone.length && !touched.length) return "unchanged";
    const changed = new Map(touched.map((file) => [file, this.files.readFile(pathOf(file))]));
    const sizes = Object.fromEntries(present.map((file) => [file, this.files.stat(pathOf(file)).size]));
    const save = crypto.getRandomValues(new Uint32Array(2)).join("-");

    const writing = (this.db as IDBPDatabase<Stored>).transaction(["contents", "blocks"], "readwrite", {
      durability: "strict",
    });
    const write = async () => {
      const contents = writing.objectStore("contents");
      if ((await contents.get("contents"))?.save !== this.lastSave) return false;
      try {
        this.writeBlocks(unwrap(writing.objectStore("blocks")), gone, changed);
        unwrap(contents).put({ save, sizes }, "contents");
      } catch (error) {
        writing.abort(); // or the blocks before the one that was refused would be kept
        throw error;
      }
      return true;
    };
    const [wasCurrent] = await Promise.all([write(), writing.done]);
    if (!wasCurrent) return "overtaken";

    for (const file of gone) this.saved.delete(file);
    for (const [file, data] of changed) this.markSaved(file, data);
    this.lastSave = save;
    return "saved";
  }

  /** Cutting a file short does not change its time. */
  private hasChanged(file: string): boolean {
    const { mtime, size } = this.files.stat(pathOf(file));
    return +mtime !== UNTOUCHED || size !== this.saved.get(file)?.length;
  }

  private writeBlocks(blocks: IDBObjectStore, gone: string[], changed: Map<string, Uint8Array>): void {
    for (const file of gone) blocks.delete(blocksFrom(file, 0));
    for (const [file, data] of changed) {
      const before = this.saved.get(file) ?? new Uint8Array();
      if (data.length < before.length) blocks.delete(blocksFrom(file, data.length));
      for (const at of changedOffsets(before, data)) blocks.put(data.slice(at, at + BLOCK), [file, at]);
    }
  }

  private markSaved(file: string, data: Uint8Array): void {
    this.saved.set(file, data);
    this.files.utime(pathOf(file), UNTOUCHED, UNTOUCHED);
  }

  private listing(): string[] {
    return this.files.readdir(FOLDER).filter((file: string) => !file.startsWith("."));
  }
}

const pathOf = (file: string) => `${FOLDER}/${file}`;
const blocksFrom = (file: string, offset: number) => IDBKeyRange.bound([file, offset], [file, Infinity]);

function* changedOffsets(before: Uint8Array, after: Uint8Array): Generator<number> {
  for (let at = 0; at < after.length; at += BLOCK) {
    if (indexedDB.cmp(before.subarray(at, at + BLOCK), after.subarray(at, at + BLOCK))) yield at;
  }
}
