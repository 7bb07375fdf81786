import { today } from "../phone/files";
import { ownerToken } from "../phone/tokens";
import { answer, api } from "../wire/client";
import type { paths } from "../wire/schema";

export type Search = NonNullable<paths["/api/v1/games"]["get"]["parameters"]["query"]>;

export const withoutBlanks = (fields: Record<string, string>) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));

export const listGames = (query: Search) => answer(api(ownerToken()).GET("/api/v1/games", { params: { query } }));

/** It is dated by this phone's clock, since the evening is the table's and not the server's. */
export async function startGame(players: string[], rules: string, headers: Record<string, string>): Promise<void> {
  const body = { players, rules, headers: withoutBlanks({ ...headers, Date: today() }) };
  const { id } = await answer(api(ownerToken()).POST("/api/v1/games", { body }));
  location.hash = `#/game/${id}`;
}
