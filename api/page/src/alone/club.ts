// Moving a game from this phone to another home: a club's server, or whoever is given its file.
import { saveFile } from "../phone/files";
import { folderUrl, readAddress } from "../phone/home";
import { keep, recall } from "../phone/storage";
import { answer, api, withFile } from "../wire/client";
import { gameApi } from "../wire/game";
import { asRefusal, Refusal } from "../wire/refusal";
import { words } from "../words";

const say = words.club;
const PATIENCE = 30_000;

/** The one that was last sent to, or else the server that this app is from, if this phone is its owner's. */
export function knownClubLink(): string {
  const token = folderUrl().endsWith("/app/") && recall<string>("owner", "localStorage", "");
  const served = token ? `${new URL("..", folderUrl())}#token=${encodeURIComponent(token)}` : "";
  return recall<string>("club") ?? served;
}

/** It opens the game at the club, as its recorder. */
export const linkAtClub = (id: string) => recall<string>(`at-club:${id}`);

export async function sendToClub(id: string, link: string): Promise<void> {
  const address = readAddress(link, "https:");
  const token = new URLSearchParams(address?.hash.slice(1)).get("token");
  if (!address || !token || !/^[ -~]+$/.test(token)) throw new Refusal({ status: 400, detail: say.notALink });
  const server = address.origin + address.pathname;
  const log = await logOf(id);
  const sending = api(token, { server, patience: PATIENCE }).POST("/api/v1/imports", withFile(log));
  const { tokens } = await answer(sending).catch((error) => {
    throw inClubsWords(asRefusal(error), address);
  });
  keep("club", link.trim());
  keep(`at-club:${id}`, `${server}#token=${tokens.host}`);
  await gameApi(id).giveAway({ to: server, expected_version: eventsIn(log) });
}

const logOf = async (id: string) => (await gameApi(id).exported("jsonl")).text();

export async function handOverAsFile(id: string, to = ""): Promise<void> {
  const log = await logOf(id);
  saveFile(`presidentlog-${id}.jsonl`, log);
  await gameApi(id).giveAway({ to, expected_version: eventsIn(log) });
}

const eventsIn = (log: string) => log.trimEnd().split("\n").length;

function inClubsWords({ problem }: Refusal, address: URL): Refusal {
  const isBlocked = location.protocol === "https:" && address.protocol === "http:";
  const unreached = isBlocked ? say.blocked : say.unreached(address.host);
  const isWrongLink = problem.status === 401 || problem.status === 403;
  const detail = !problem.status
    ? unreached
    : isWrongLink
      ? say.wrongLink
      : problem.code === "fork"
        ? say.forked
        : null;
  return new Refusal({ status: 400, detail: detail ?? problem.detail });
}
