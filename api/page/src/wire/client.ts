// The one way to the server: tokens, time limits, safe retries, and refusals as errors.
import createClient from "openapi-fetch";
import { words } from "../words";
import type { paths } from "./schema";
import type { Problem } from "./types";

const USUAL_PATIENCE = 15_000;

export interface Terms {
  key?: string; // makes a retry safe
  patience?: number; // in milliseconds
}

/** What the server said no to. With no problem in it, the server was not reached. */
export class Refusal extends Error {
  constructor(readonly problem: Partial<Problem> = {}) {
    super(words.refusal(problem));
  }

  /** Whether the very same request may succeed later. */
  get isOffline(): boolean {
    const status = this.problem.status;
    return !status || status >= 500 || status === 408 || status === 429;
  }
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Plain http has no `randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const pageUrl = () => location.origin + location.pathname;
export const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** The key of each write whose outcome is not known yet, so that sending it again stores it once. */
const unanswered = new Map<string, string>();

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
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, {
      method,
      headers,
      body,
      signal: AbortSignal.timeout(terms.patience ?? USUAL_PATIENCE),
    });
    text = await response.text();
  } catch {
    throw new Refusal();
  }
  if (response.status < 500) unanswered.delete(asked);
  if (response.ok) return new Response(text || null, { status: response.status });
  throw new Refusal(response.headers.get("Content-Type")?.includes("problem") ? JSON.parse(text) : {});
}

export function api(token: string | null, terms: Terms = {}) {
  const baseUrl = new URL(".", pageUrl()).href.slice(0, -1);
  return createClient<paths>({ baseUrl, fetch: (request) => send(request, token, terms) });
}

/** A call's answer. There always is one, since a refusal has been thrown. */
export async function answer<T>(call: Promise<{ data?: T }>): Promise<T> {
  return (await call).data as T;
}
