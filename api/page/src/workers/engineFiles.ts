// Fetches the engine's files, and keeps them where the browser has a cache for pages. Plain http has only its own.
export interface EngineFile {
  url: string;
  size: number;
}

/** As `engine.json` has it. */
export type EngineList = Record<"python" | "runtime" | "library" | "program", EngineFile>;

type Bytes = Uint8Array<ArrayBuffer>;

/** Sites on one host share its caches, so each has its own by `base`, the address of its folder. */
const openCache = (base: string) => globalThis.caches?.open(`engine ${base}`).catch(() => undefined);

/** `heard` is told the size of each piece that comes over the network. */
export async function engineFile(file: EngineFile, base: string, heard = (_bytes: number) => {}): Promise<Bytes> {
  const url = new URL(file.url, base);
  const cache = await openCache(base);
  const kept = await cache?.match(url);
  if (kept) return new Uint8Array(await kept.arrayBuffer());
  const counter = new TransformStream<Bytes, Bytes>({
    transform(piece, onward) {
      heard(piece.length);
      onward.enqueue(piece);
    },
  });
  const response = await fetch(url);
  const data = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  if (!response.ok || data.length !== file.size) throw new Error(`${file.url} is missing or cut short`);
  await cache?.put(url, new Response(data)).catch(() => {}); // with no room, it is simply not ready for flight mode
  return data;
}

async function keptUrls(base: string): Promise<string[]> {
  const requests = await (await openCache(base))?.keys();
  return requests?.map((request) => request.url) ?? [];
}

const urlsOf = (list: EngineList, base: string) => Object.values(list).map((file) => new URL(file.url, base).href);

export const hasAnyEngine = async (base: string) => (await keptUrls(base)).length > 0;

export async function hasEngine(list: EngineList, base: string): Promise<boolean> {
  const kept = await keptUrls(base);
  return urlsOf(list, base).every((url) => kept.includes(url));
}

export async function dropOtherEngines(list: EngineList, base: string): Promise<void> {
  const cache = await openCache(base);
  const wanted = urlsOf(list, base);
  for (const url of await keptUrls(base)) {
    if (!wanted.includes(url)) await cache?.delete(url);
  }
}
