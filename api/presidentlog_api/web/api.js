// Talks to the public API, and keeps the tokens.
import { h } from "./dom.js";
import { recall } from "./ui.js";

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const pageUrl = () => location.origin + location.pathname;
export const ownerToken = () => recall("owner");

/** A link that was opened in this tab comes first, so that an owner can also open a seat or the TV view. */
export const gameToken = (id) => recall(`token:${id}`, "sessionStorage") ?? ownerToken() ?? recall(`token:${id}`);

/** The key of each write whose outcome is not known yet, so that sending the very same thing again stores it once. */
const unanswered = new Map();

/** Rejects with the server's problem. One with `offline` set may succeed if it is tried again. */
export async function api(path, { token = ownerToken(), body = null, method = null, key = null, patience = 15000, raw = false } = {}) {
  const sent = body && (body instanceof File ? body : JSON.stringify(body));
  method ??= body ? "POST" : "GET";
  const asked = JSON.stringify([method, path, token, body instanceof File ? [body.name, body.size, body.lastModified] : sent]);
  if (method !== "GET" && !key) unanswered.set(asked, (key = unanswered.get(asked) ?? newKey()));
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { "Idempotency-Key": key }) };
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  let response, text;
  try {
    response = await fetch(`api/v1/${path}`, { method, headers, body: sent, signal: stop.signal });
    text = await response.text();
    if (response.status < 500) unanswered.delete(asked);
    if (response.ok) return raw ? text : text && JSON.parse(text);
  } catch {
    response = null;
  } finally {
    clearTimeout(timer);
  }
  const told = response?.headers.get("Content-Type")?.includes("problem") ? JSON.parse(text) : { detail: "The server cannot be reached." };
  throw { ...told, offline: !told.status || told.status >= 500 || [408, 429].includes(told.status) };
}

/** The API under one game's path, with its token. */
export const gameApi = (id) => (path, body = null, more = {}) => api(`games/${id}/${path}`, { token: gameToken(id), body, ...more });

export const query = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;

export async function download(id, format) {
  const text = await gameApi(id)(`export?format=${format}`, null, { raw: true, patience: 60000 });
  h("a", { href: URL.createObjectURL(new Blob([text])), download: `presidentlog-${id}.${format}` }).click();
}

/** Calls `changed` on connecting, on each event, on a change of recorders and on a break, until `signal` aborts. A hidden tab holds no stream. */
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
          if (/(^|\n)(id:|retry:|: recorders)/.test(new TextDecoder().decode(part.value))) changed();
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
