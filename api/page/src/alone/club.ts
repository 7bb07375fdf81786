// Moving a game from this phone to another home: a club's server, or whoever is given its file.
//
// Other sites may share this one's storage, so all that is kept of a club is a token that can only send games.
import { saveFile } from "../phone/files";
import { folderUrl, readAddress } from "../phone/home";
import { deviceName } from "../phone/signIn";
import { keep, recall } from "../phone/storage";
import { answer, api, withFile } from "../wire/client";
import { gameApi } from "../wire/game";
import { asRefusal, Refusal } from "../wire/refusal";
import { words } from "../words";

const say = words.club;
const PATIENCE = 30_000;

export interface Club {
  server: string;
  token: string;
}

export const knownClub = () => recall<Club>("sender");

/** The server that this app is from, if this phone is its owner's. */
export function servingClub(): Club | null {
  const token = folderUrl().endsWith("/app/") && recall<string>("owner", "localStorage", "");
  return token ? { server: new URL("..", folderUrl()).href, token } : null;
}

/** Whether it is a code as the command line prints it, with no address. */
export const isBareCode = (pasted: string) => /^[^\s/#]+$/.test(pasted.trim());

/** From a link, even with words around it, or from a bare code and an address. */
export function readClub(pasted: string, typedAddress = ""): Club {
  const link = isBareCode(pasted) ? null : pasted.match(/(\S+)#(token=\S+)/);
  const token = link ? new URLSearchParams(link[2]).get("token") : isBareCode(pasted) && pasted.trim();
  const address = readAddress(link?.[1] ?? typedAddress, location.protocol);
  if (!address || !token || !/^[ -~]+$/.test(token)) throw new Refusal({ status: 400, detail: say.notALink });
  return { server: address.origin + address.pathname, token };
}

/** Trades the club's code for a token of this phone's own. */
export async function joinClub({ server, token }: Club): Promise<Club> {
  const asking = api(token, { server, patience: PATIENCE }).POST("/api/v1/senders", { body: { name: deviceName() } });
  const club = { server, token: (await answer(asking).catch(inClubsWords(server))).token };
  keep("sender", club);
  return club;
}

export async function sendToClub(id: string, club: Club): Promise<void> {
  const log = await logOf(id);
  await post(log, club);
  await gameApi(id).giveAway({ to: club.server, expected_version: eventsIn(log) });
}

/** The link that opens a game at the club. Sending it again changes nothing there, and gives a hand-over's. */
export async function linkAtClub(id: string, server: string): Promise<string> {
  const club = knownClub();
  const created = club?.server === server ? await post(await logOf(id), club).catch(() => null) : null;
  return created?.tokens.host ? `${server}#token=${created.tokens.host}&take=1` : `${server}#/game/${id}`;
}

function post(log: string, { server, token }: Club) {
  const sending = api(token, { server, patience: PATIENCE }).POST("/api/v1/imports", withFile(log));
  return answer(sending).catch(inClubsWords(server));
}

const logOf = async (id: string) => (await gameApi(id).exported("jsonl")).text();

export async function handOverAsFile(id: string, to = ""): Promise<void> {
  const log = await logOf(id);
  if ((await saveFile(`presidentlog-${id}.jsonl`, log)) === "not saved") return;
  await gameApi(id).giveAway({ to, expected_version: eventsIn(log) });
}

const eventsIn = (log: string) => log.trimEnd().split("\n").length;

const inClubsWords =
  (server: string) =>
  (error: unknown): never => {
    throw new Refusal({ status: 400, detail: whyNotSent(asRefusal(error), new URL(server)) });
  };

function whyNotSent({ problem }: Refusal, address: URL): string | undefined {
  const isBlocked = location.protocol === "https:" && address.protocol === "http:";
  if (!problem.status) return isBlocked ? say.blocked : say.unreached(address.host);
  if (problem.status === 401 || problem.status === 403) return say.wrongLink;
  return problem.code === "fork" ? say.forked : problem.detail;
}
