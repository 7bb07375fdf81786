// A server's log of one game, as far as this phone's token may see it. The phone keeps that of its last game only.
import { signal } from "@preact/signals";
import { openDB } from "idb";
import { folderUrl } from "../phone/home";
import type { Schemas } from "../wire/types";

interface Piece {
  name: string; // of the session
  after: number;
  lines: string[];
  fingerprint: string;
}

async function withPieces<T>(work: (db: Awaited<ReturnType<typeof openPieces>>) => Promise<T>): Promise<T | undefined> {
  try {
    const db = await openPieces();
    return await work(db).finally(() => db.close());
  } catch {
    return undefined; // it is only a copy, and is fetched again
  }
}

const openPieces = () =>
  openDB<{ pieces: { key: number; value: Piece } }>(`log ${folderUrl()}`, 1, {
    upgrade: (db) => db.createObjectStore("pieces", { keyPath: "after" }),
  });

export const forgetLog = () => withPieces((db) => db.clear("pieces"));

export class LogCopy {
  readonly fingerprint = signal("0");
  private lines: string[] = [];
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly name: string) {}

  get text(): string {
    return this.lines.join("\n");
  }

  async load(): Promise<void> {
    for (const piece of (await withPieces((db) => db.getAll("pieces"))) ?? []) {
      if (piece.name === this.name) this.join(piece);
    }
  }

  /** `fingerprint` is that of the state that the lines came with. */
  add(tail: Schemas["LogTail"], fingerprint: string): void {
    const piece = { ...tail, name: this.name, fingerprint };
    if (!tail.lines.length || !this.join(piece)) return;
    const write = () =>
      withPieces(async (db) => {
        const { store, done } = db.transaction("pieces", "readwrite");
        await Promise.all([store.delete(IDBKeyRange.lowerBound(piece.after)), store.put(piece), done]);
      });
    this.writing = this.writing.then(write);
  }

  private join({ after, lines, fingerprint }: Piece): boolean {
    if (after > this.lines.length) return false;
    this.lines = [...this.lines.slice(0, after), ...lines];
    this.fingerprint.value = fingerprint;
    return true;
  }
}
