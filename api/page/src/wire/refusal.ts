import { isAlone } from "../phone/home";
import { words } from "../words";
import type { Problem } from "./types";

/** What the server, or the engine on this phone, said no to. With no problem in it, the server was not reached. */
export class Refusal extends Error {
  constructor(readonly problem: Partial<Problem> = {}) {
    super(words.refusal(problem));
  }

  /** Whether this phone has no right to what it asked for, or that is gone, so that asking again is no use. */
  get isShutOut(): boolean {
    return [401, 403, 404].includes(this.problem.status ?? 0);
  }

  /** Whether the very same request may succeed later, if one only waits. */
  get isOffline(): boolean {
    const status = this.problem.status;
    return !isAlone && (!status || status >= 500 || status === 408 || status === 429);
  }
}

export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
