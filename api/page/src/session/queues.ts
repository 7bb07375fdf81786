// The taps that a game's home has not stored yet. They are in the phone's storage from the moment that they are made.
import { keep, keysAfter, recall, unsaved } from "../phone/storage";
import type { Queue } from "./taps";

const KEY = "queue:";

/** The game, and the role that a token has in it. */
export const sessionName = (id: string, token: string | null) =>
  `${id}:${token?.match(/\.(spectator|p\d+)\./)?.[1] ?? "host"}`;

export const readQueue = (name: string): Queue => recall<Queue>(KEY + name) ?? { taps: [] };
export const keepQueue = (name: string, queue: Queue) => keep(KEY + name, queue.taps.length ? queue : null);

/** False if the browser would not store it, so that it lasts only as long as the tab. */
export const isQueueSaved = (name: string) => !unsaved.value.has(KEY + name);

export const waitingQueues = () => keysAfter(KEY).map((name) => ({ name, ...readQueue(name) }));
export const hasWaitingTaps = () => keysAfter(KEY).length > 0;

/** For a game that is no more. */
export function dropQueues(id: string): void {
  for (const role of keysAfter(`${KEY}${id}:`)) keep(`${KEY}${id}:${role}`, null);
}
