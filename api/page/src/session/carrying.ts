// Takes waiting taps to a server's new address. A browser keeps storage by address, so they travel in a link.
import { keep } from "../phone/storage";
import { gameToken } from "../phone/tokens";
import { gameApi } from "../wire/game";
import { Refusal } from "../wire/refusal";
import { words } from "../words";
import { keepQueue, readQueue, sessionName } from "./queues";
import type { Queue } from "./taps";

export const CARRY = "#carry=";

interface Carried extends Queue {
  id: string;
  token: string;
}

/** With the phone's own token, so that it keeps its seat, and a tap that did get through is not stored again. */
export function carryingLink(address: URL, id: string, queue: Queue): string {
  const carried: Carried = { ...queue, id, token: gameToken(id) ?? "" };
  return address.origin + address.pathname + CARRY + encodeURIComponent(JSON.stringify(carried));
}

/** Gives the place to go on to. Nothing is kept unless this server knows the link's token and game. */
export async function takeInCarried(fragment: string): Promise<string> {
  const { id, token, version, taps } = readCarried(fragment);
  const { you } = await gameApi(id, {}, token).state();
  keep(`token:${id}`, token, "sessionStorage");
  keep(you.role === "owner" ? "owner" : token.startsWith("member.") ? "member" : `token:${id}`, token);
  const name = sessionName(id, token);
  const here = readQueue(name);
  const added = taps.filter((tap) => !here.taps.some((waiting) => waiting.id === tap.id));
  keepQueue(name, { version: here.taps.length ? here.version : version, taps: [...here.taps, ...added] });
  return `#/game/${id}`;
}

function readCarried(fragment: string): Carried {
  try {
    const carried: Carried = JSON.parse(decodeURIComponent(fragment.slice(CARRY.length)));
    if (carried.id && carried.token && carried.taps.every((tap) => tap.id && tap.action.type)) return carried;
  } catch {}
  throw new Refusal({ status: 400, detail: words.queue.badLink });
}
