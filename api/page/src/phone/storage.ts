// What the phone remembers. The names and forms of tokens and queued taps never change: earlier pages left them here.
export type Place = "localStorage" | "sessionStorage";

/** For a browser that refuses to store anything. */
const memory = new Map<string, unknown>();

export function recall<T>(key: string, place: Place = "localStorage"): T | null {
  try {
    return (memory.get(place + key) as T) ?? JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown, place: Place = "localStorage"): void {
  try {
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, JSON.stringify(value));
    memory.delete(place + key);
  } catch {
    memory.set(place + key, value);
  }
}
