// Talks to the public API, and keeps the tokens.
import { h } from "./dom.js";
import { keep, recall } from "./ui.js";

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const pageUrl = () => location.origin + location.pathname;
export const ownerToken = () => recall("owner");

/** A link that was opened in this tab comes first, so that an owner can also open a seat or the TV view. */
export const gameToken = (id) => recall(`token:${id}`, "sessionStorage") ?? ownerToken() ?? recall(`token:${id}`);

/** Keeps a token from a link, and gives the place that it opens. */
export function signIn(token) {
  const [, id, holder] = token.match(/^([0-9a-z]+)\.(host|spectator|p\d+)\.[\w-]+$/) ?? [];
  if (token.startsWith("standings.")) return keep("standings", token), "#/standings?shared=1";
  if (!id) return keep("owner", token), "#/";
  keep(`token:${id}`, token, "sessionStorage");
  if (holder !== "spectator" || !recall(`token:${id}`)) keep(`token:${id}`, token);
  keep("games", [id, ...(recall("games") ?? []).filter((each) => each !== id)].slice(0, 20));
  return `#/game/${id}`;
}

/** Rejects with the server's problem. One with `offline` set may succeed if it is tried again. */
export async function api(path, { token = ownerToken(), body = null, method = null, key = null, patience = 15000, raw = false } = {}) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { "Idempotency-Key": key }) };
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  let response, text;
  try {
    const sent = body && (body instanceof Blob ? body : JSON.stringify(body));
    response = await fetch(`api/v1/${path}`, { method: method ?? (body ? "POST" : "GET"), headers, body: sent, signal: stop.signal });
    text = await response.text();
    if (response.ok) return raw ? text : text && JSON.parse(text);
  } catch {
    response = null;
  } finally {
    clearTimeout(timer);
  }
  const told = response?.headers.get("Content-Type")?.includes("problem") ? JSON.parse(text) : { detail: "The server cannot be reached." };
  throw { ...told, offline: !told.status || told.status >= 500 || told.status === 429 };
}

/** The API under one game's path, with its token. */
export const gameApi = (id) => (path, body = null, more = {}) => api(`games/${id}/${path}`, { token: gameToken(id), body, ...more });

export const query = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;

export async function download(id, format) {
  const text = await gameApi(id)(`export?format=${format}`, null, { raw: true, patience: 60000 });
  h("a", { href: URL.createObjectURL(new Blob([text])), download: `presidentlog-${id}.${format}` }).click();
}

/** Calls `changed` on connecting, on each event and on a break, until `signal` aborts. A hidden tab holds no stream. */
export async function follow(id, version, changed, signal) {
  let stop;
  const cut = () => stop?.abort();
  signal.addEventListener("abort", cut);
  document.addEventListener("visibilitychange", cut, { signal });
  addEventListener("offline", cut, { signal });
  while (!signal.aborted) {
    if (!document.hidden) {
      stop = new AbortController();
      let silence = setTimeout(cut, 6000);
      try {
        const headers = { Authorization: `Bearer ${gameToken(id)}`, "Last-Event-ID": `${version()}` };
        const response = await fetch(`api/v1/games/${id}/stream`, { headers, signal: stop.signal });
        const reader = response.body.getReader();
        for (let part; response.ok && !(part = await reader.read()).done; ) {
          clearTimeout(silence);
          silence = setTimeout(cut, 12000); // the server speaks every five seconds
          if (/(^|\n)(id|retry):/.test(new TextDecoder().decode(part.value))) changed();
        }
      } catch {
        // Asking for the state, below, tells a lost connection from a revoked token.
      }
      clearTimeout(silence);
      if (!signal.aborted) changed();
    }
    await pause(1000);
  }
}
