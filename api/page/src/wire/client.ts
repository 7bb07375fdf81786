// The one way to the API, on a server or on this phone: tokens, time limits, safe retries, and refusals as errors.
import createClient from "openapi-fetch";
import { folderUrl, isAlone } from "../phone/home";
import { askOwnStore } from "./engine";
import { Refusal } from "./refusal";
import type { paths } from "./schema";

const USUAL_PATIENCE = 15_000;

export interface Terms {
  key?: string; // makes a retry safe
  patience?: number; // in milliseconds. The engine on this phone is given as long as it takes
  server?: string; // the address of another one than the page's own
  via?: (request: Request) => Promise<Response>; // in place of the network
}

/** Plain http has no `randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** The key of each write whose outcome is not known yet, so that sending it again stores it once. */
const unanswered = new Map<string, string>();

async function overNetwork(request: Request, patience = USUAL_PATIENCE): Promise<Response> {
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(patience) });
    const body = await response.arrayBuffer();
    return new Response(body.byteLength ? body : null, response);
  } catch {
    throw new Refusal();
  }
}

async function send(request: Request, token: string | null, terms: Terms): Promise<Response> {
  const { method, url } = request;
  const body = method === "GET" ? null : await request.arrayBuffer();
  const asked = [method, url, token, body && new TextDecoder().decode(body)].join(" ");
  const headers = new Headers(request.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (method !== "GET") {
    unanswered.set(asked, terms.key ?? unanswered.get(asked) ?? newKey());
    headers.set("Idempotency-Key", unanswered.get(asked) ?? "");
  }
  const whole = new Request(url, { method, headers, body });
  const via = terms.via ?? (isAlone && !terms.server ? askOwnStore : null);
  const response = await (via ? via(whole) : overNetwork(whole, terms.patience));
  if (response.status < 500) unanswered.delete(asked);
  if (response.ok) return response;
  throw new Refusal(response.headers.get("Content-Type")?.includes("problem") ? await response.json() : {});
}

export function api(token: string | null, terms: Terms = {}) {
  const baseUrl = (terms.server ?? folderUrl()).slice(0, -1);
  return createClient<paths>({ baseUrl, fetch: (request) => send(request, token, terms) });
}

/** A call's answer. There always is one, since a refusal has been thrown. */
export async function answer<T>(call: Promise<{ data?: T }>): Promise<T> {
  return (await call).data as T;
}

/** The options of a call that sends a file as it is. */
export const withFile = (file: Blob | string) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});
