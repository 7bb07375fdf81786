// The taps that a game's home has not stored yet. They are in the phone's storage from the moment that they are made.
import { signal } from "@preact/signals";
import { keep, keysAfter, recall, unsaved } from "../phone/storage";
import type { Queue, Tap } from "./taps";

const KEY = "queue:";

/** The game, and the role that a token has in it. */
export const sessionName = (id: string, token: string | null) =>
  `${id}:${token?.match(/\.(spectator|p\d+)\./)?.[1] ?? "host"}`;

export const waitingQueues = () => keysAfter(KEY).map((name) => new StoredQueue(name));
export const hasWaitingTaps = () => keysAfter(KEY).length > 0;

/** For a game that is no more. */
export function dropQueues(id: string): void {
  for (const role of keysAfter(`${KEY}${id}:`)) keep(`${KEY}${id}:${role}`, null);
}

export class StoredQueue {
  private readonly current = signal<Queue>({ taps: [] });

  constructor(readonly name: string) {
    this.current.value = this.read();
  }

  get taps(): Tap[] {
    return this.current.value.taps;
  }

  get version(): number | undefined {
    return this.current.value.version;
  }

  /** False if the browser would not store them, so that they last only as long as the tab. */
  get isSaved(): boolean {
    return !unsaved.value.has(KEY + this.name);
  }

  /** Afresh for each change, since another tab may share it. */
  read(): Queue {
    return structuredClone(recall<Queue>(KEY + this.name)) ?? { taps: [] };
  }

  edit(change: (queue: Queue) => unknown): void {
    const queue = this.read();
    change(queue);
    keep(KEY + this.name, queue.taps.length ? queue : null);
    this.current.value = queue;
  }
}
