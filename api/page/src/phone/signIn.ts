// Signing this phone in and out. It trades each link's token for one of its own, which can be revoked alone.

import { toast } from "../parts/Toast";
import { address } from "../route";
import { forgetLog } from "../session/LogCopy";
import { answer, api } from "../wire/client";
import { gameApi } from "../wire/game";
import { asRefusal } from "../wire/refusal";
import type { Member } from "../wire/types";
import { words } from "../words";
import { keep, type Place, recall } from "./storage";
import { gameToken, memberToken, ownerToken, phoneId } from "./tokens";

const BRIEFLY = { patience: 4_000 };
const GAMES_REMEMBERED = 20;

function placesOfTokens(id?: string): [string, Place][] {
  const places: [string, Place][] = [
    ["owner", "localStorage"],
    ["member", "localStorage"],
  ];
  if (id) places.push([`token:${id}`, "sessionStorage"], [`token:${id}`, "localStorage"]);
  return places;
}

function replaceToken(id: string | undefined, old: string, token: string | null): void {
  for (const [key, place] of placesOfTokens(id)) {
    if (recall(key, place) === old) keep(key, token, place);
  }
}

export const signPhoneOut = (phone: string, token: string | null) =>
  api(token, BRIEFLY).DELETE("/api/v1/phones/{phone}", { params: { path: { phone } } });

async function forget(token: string | null): Promise<void> {
  const phone = phoneId(token);
  if (phone) await signPhoneOut(phone, token);
}

/** Scanning the same code again must not make a second phone of this one, or it would lose its seat. */
async function stillSignedIn(id?: string, holder?: string): Promise<string | null> {
  const held = id
    ? (recall<string>(`token:${id}`, "sessionStorage") ?? recall(`token:${id}`))
    : recall<string>("owner");
  if (!held || !phoneId(held) || (id && !held.startsWith(`${id}.${holder}.`))) return null;
  try {
    if (id) return (await gameApi(id, BRIEFLY, held).state()).you.role === "spectator" ? null : held;
    await api(held, BRIEFLY).GET("/api/v1/phones");
    return held;
  } catch {
    return null;
  }
}

/** Keeps the token from a link, and gives the place that it opens. A link from Hand over also takes the recording. */
export async function signIn(link: URLSearchParams): Promise<string> {
  const given = link.get("token") ?? "";
  if (given.startsWith("standings.")) {
    keep("standings", given);
    return "#/standings?shared=1";
  }
  if (given.startsWith("sender.")) return address("sending", { token: given });
  if (given.startsWith("member.")) return signInAsMember(given);
  const [, id, holder] = given.match(/^([0-9a-z]+)\.(host|spectator|p\d+)\.[\w-]+$/) ?? [];
  if (id && link.has("take") && (await takeOverAsOneself(id, given))) return `#/game/${id}`;
  const token = (await stillSignedIn(id, holder)) ?? given;
  if (!id) {
    keep("owner", token);
    return "#/";
  }
  const before = recall<string>(`token:${id}`);
  keep(`token:${id}`, token, "sessionStorage");
  if (holder !== "spectator" || !before) keep(`token:${id}`, token);
  const others = (recall<string[]>("games") ?? []).filter((each) => each !== id);
  keep("games", [id, ...others].slice(0, GAMES_REMEMBERED));
  if (link.has("take")) await takeRecording(id, token, before);
  return `#/game/${id}`;
}

async function signInAsMember(link: string): Promise<string> {
  const memberOf = (token: string | null) => token?.split(".")[1];
  if (ownerToken()) {
    toast(words.home.stillOrganiser);
  } else if (memberOf(link) !== memberOf(memberToken()) || !(await learnMembership().catch(() => null))) {
    await forgetCopies();
    keep("member", link);
    keep("membership", null);
    await learnMembership().catch(asRefusal); // the first screen says what is wrong
  }
  return "#/";
}

/** A member may have been renamed since this phone last asked. */
export async function learnMembership(): Promise<Member> {
  const member = await answer(api(memberToken(), BRIEFLY).GET("/api/v1/membership"));
  keep("membership", member);
  return member;
}

/** What this phone remembers of any game, to show while it is out of reach. */
export async function forgetCopies(): Promise<void> {
  for (const key of ["seen", "newest"]) keep(key, null);
  await forgetLog();
}

/** A phone that is in the game already keeps its token, and with that its seat. False for any other. */
async function takeOverAsOneself(id: string, handover: string): Promise<boolean> {
  await tradeLinks(id);
  if (!phoneId(gameToken(id))) return false;
  try {
    const { recorders } = await gameApi(id).state();
    if (recorders.table !== "here") await gameApi(id).takeUp({ handover });
  } catch (error) {
    const refusal = asRefusal(error);
    if (refusal.isShutOut && refusal.problem.code !== "spent") return false;
    toast(words.phones.notTakenOver(refusal.message));
  }
  return true;
}

async function takeRecording(id: string, token: string, before: string | null): Promise<void> {
  await tradeLinks(id);
  try {
    await gameApi(id).takeUp();
    if (before !== token) await forget(before).catch(() => {}); // or it would be listed twice
  } catch (error) {
    const refusal = asRefusal(error);
    if (refusal.problem.status === 401 && before) replaceToken(id, token, before);
    toast(words.phones.notTakenOver(refusal.message));
  }
}

/** An Android phone also says that it is Linux, and an iPhone that it is like a Mac. */
export const deviceName = () =>
  ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"].find((each) => navigator.userAgent.includes(each)) ??
  words.phones.unnamed;

/** A link that cannot be traded now goes on working as it is, and is tried again on the next screen. */
export async function tradeLinks(id?: string): Promise<void> {
  const name = deviceName();
  for (const [key, place] of placesOfTokens(id)) {
    const link = recall<string>(key, place);
    if (!link || phoneId(link) || link.startsWith(`${id}.spectator.`)) continue;
    const own = await answer(api(link, BRIEFLY).POST("/api/v1/phones", { body: { name } })).catch(() => null);
    if (own) replaceToken(id, link, own.token);
  }
}

export async function signOut(token: string | null, id?: string): Promise<void> {
  await forget(token).catch((error) => asRefusal(error).isOffline && toast(words.phones.signedOutHere));
  if (token) replaceToken(id, token, null);
  await forgetCopies();
  location.hash = "#/";
  dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
}
