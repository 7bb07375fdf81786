// Signing this phone in and out. It trades each link's token for one of its own, which can be revoked alone.
import { api, gameApi } from "./api.js";
import { button, h } from "./dom.js";
import { choice, confirmFirst, keep, recall, sheet, toast } from "./ui.js";

const phoneId = (token) => token?.match(/^[0-9a-z]+\.\w+\.([0-9a-f]{12})\.[\w-]{24}$/)?.[1];
const places = (id) => [["owner", "localStorage"], ...(id ? [[`token:${id}`, "sessionStorage"], [`token:${id}`, "localStorage"]] : [])];
const kind = () => navigator.userAgent.match(/iPhone|iPad|Android|Mac|Windows|Linux/)?.[0] ?? "A phone";

function replaceToken(id, old, token) {
  for (const [key, where] of places(id)) if (recall(key, where) === old) keep(key, token, where);
}

const forget = async (token) => phoneId(token) && api(`phones/${phoneId(token)}`, { token, method: "DELETE", patience: 4000 });

/** Scanning the same code again must not make a second phone of this one, or it would lose its seat. */
async function stillSignedIn(id, holder) {
  const held = id ? recall(`token:${id}`, "sessionStorage") ?? recall(`token:${id}`) : recall("owner");
  if (!phoneId(held) || (id && !held.startsWith(`${id}.${holder}.`))) return null;
  const works = await api(id ? `games/${id}/state` : "phones", { token: held, patience: 4000 }).catch(() => null);
  return works && works.you?.role !== "spectator" ? held : null;
}

/** Keeps the token from a link, and gives the place that it opens. A link from Hand over also takes the recording. */
export async function signIn(link) {
  const given = link.get("token");
  if (given.startsWith("standings.")) return keep("standings", given), "#/standings?shared=1";
  const [, id, holder] = given.match(/^([0-9a-z]+)\.(host|spectator|p\d+)\.[\w-]+$/) ?? [];
  const token = (await stillSignedIn(id, holder)) ?? given;
  if (!id) return keep("owner", token), "#/";
  const before = recall(`token:${id}`);
  keep(`token:${id}`, token, "sessionStorage");
  if (holder !== "spectator" || !recall(`token:${id}`)) keep(`token:${id}`, token);
  keep("games", [id, ...(recall("games") ?? []).filter((each) => each !== id)].slice(0, 20));
  if (link.has("take")) {
    await tradeLinks(id);
    try {
      await gameApi(id)("recorders", {});
      if (before !== token) await forget(before).catch(() => {}); // or the seat that it had would stay taken
    } catch (problem) {
      if (problem.status === 401 && before) replaceToken(id, token, before);
      toast(`The recording was not taken over. ${problem.detail}`);
    }
  }
  return `#/game/${id}`;
}

/** A link that cannot be traded now goes on working as it is, and is tried again on the next page. */
export async function tradeLinks(id) {
  for (const [key, where] of places(id)) {
    const link = recall(key, where);
    if (!link || phoneId(link) || link.startsWith(`${id}.spectator.`)) continue;
    const own = await api("phones", { token: link, body: { name: kind() }, patience: 4000 }).catch(() => null);
    if (own) replaceToken(id, link, own.token);
  }
}

export function signOutSheet(token, id = null, waiting = 0) {
  const signOut = async () => {
    await forget(token).catch((problem) => problem.offline && toast("Signed out here. The server could not be told, so it still lists this phone."));
    replaceToken(id, token, null);
    keep("last", null);
    location.hash = "#/";
    dispatchEvent(new HashChangeEvent("hashchange"));
  };
  const warning = waiting ? " Its unsent taps stay on it until it signs in again." : "";
  confirmFirst("Sign this phone out?", `It will need a link or a code to get back in.${warning}`, "Sign out", signOut);
}

/** `path` lists the owner's phones, or a game's. */
export async function phonesSheet(path, token) {
  const { phones } = await api(path, { token });
  const whose = (phone) => phone.player ?? { owner: "The owner", host: "The recorder", spectator: "Watching" }[phone.role];
  const since = (phone) => new Date(phone.since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const revoke = (phone) => sheet(`${whose(phone)}: ${phone.name}`, h("p", "It loses its access at once. Every other phone stays signed in."),
    h("p.soft", `If it may still have the link that it signed in with, ${phone.role === "owner" ? "also run: presidentlog token --renew" : "also revoke that under Invite phones."}`),
    choice("Sign that phone out", () => api(`phones/${phone.id}`, { token, method: "DELETE" }).then(() => phonesSheet(path, token)), ".main"));
  sheet("Signed-in phones", h("p.soft", phones.some((phone) => !phone.yours) ? "Tap one that is lost, to sign it out." : "No other phone is signed in."),
    phones.map((phone) => button(".item", [h("b", `${whose(phone)}: ${phone.name}${phone.yours ? " (this one)" : ""}`), h("small", `Signed in ${since(phone)}`)],
      () => revoke(phone), { disabled: phone.yours })));
}
