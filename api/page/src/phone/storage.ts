// What the phone remembers. The names and forms of tokens and queued taps never change: earlier pages left them here.
import { signal } from "@preact/signals";
import { folderUrl, isAlone } from "./home";

export type Place = "localStorage" | "sessionStorage";

/** The app may share its host with a server's page, or with other sites. */
const PREFIX = isAlone ? `${folderUrl()} ` : "";

/** For a browser that refuses to store anything, or has no room. */
const memory = new Map<string, unknown>();

/** The keys that are only in memory, and will go when the tab does. */
export const unsaved = signal<ReadonlySet<string>>(new Set());

export function recall<T>(key: string, place: Place = "localStorage", prefix = PREFIX): T | null {
  try {
    if (memory.has(place + key)) return memory.get(place + key) as T | null;
    return JSON.parse(window[place].getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown, place: Place = "localStorage"): void {
  let isRefused = false;
  try {
    if (value === null) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    memory.delete(place + key);
  } catch {
    memory.set(place + key, value);
    isRefused = value !== null;
  }
  const others = [...unsaved.peek()].filter((each) => each !== key);
  if (isRefused !== unsaved.peek().has(key)) unsaved.value = new Set(isRefused ? [...others, key] : others);
}

/** What follows `start` in each key that has it. */
export function keysAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}
