import { today } from "../phone/files";
import { clubToken } from "../phone/tokens";
import { answer, api } from "../wire/client";
import type { paths } from "../wire/schema";
import type { Summary } from "../wire/types";

export type Search = NonNullable<paths["/api/v1/games"]["get"]["parameters"]["query"]>;

const FIRST_RULES = "classic";
const RECENT_GAMES = 12;

export const withoutBlanks = (fields: Record<string, string>) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));

export const listGames = (query: Search) => answer(api(clubToken()).GET("/api/v1/games", { params: { query } }));

export const listSeasons = (token = clubToken()) => answer(api(token).GET("/api/v1/seasons"));

/** The season to offer for a game today: one that is running, or else the last game's, unless that has ended. */
export async function usualSeason(last?: Summary): Promise<string> {
  const { seasons } = await listSeasons();
  const [now, lastName] = [today(), last?.season ?? ""];
  const running = seasons.filter(({ since, until }) => (since ?? now) <= now && now <= (until ?? now));
  const isLasts = ({ name }: { name: string }) => name.toLowerCase() === lastName.toLowerCase();
  const chosen = running.find(isLasts) ?? running.find(({ since, until }) => since || until);
  return chosen?.name ?? (seasons.some(isLasts) ? "" : lastName);
}

export type Habits = Awaited<ReturnType<typeof habits>>;

/** What a new game starts from. */
export async function habits() {
  const { games } = await listGames({ limit: RECENT_GAMES, by_date: true });
  const players = games.flatMap((game) => game.players);
  return { players, rules: games[0]?.rules ?? FIRST_RULES, season: await usualSeason(games[0]) };
}

/** It is dated by this phone's clock, since the evening is the table's and not the server's. */
export async function startGame(players: string[], rules: string, headers: Record<string, string>): Promise<void> {
  const body = { players, rules, headers: withoutBlanks({ ...headers, Date: today() }) };
  const { id } = await answer(api(clubToken()).POST("/api/v1/games", { body }));
  location.hash = `#/game/${id}`;
}
