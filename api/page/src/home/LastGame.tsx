// The newest game, at the top of the first screen. For the organiser, one that is not a scorer's comes first.
import { Button } from "../parts/Button";
import { keep, recall } from "../phone/storage";
import { mayStartGames, ownerToken } from "../phone/tokens";
import { address } from "../route";
import type { Summary } from "../wire/types";
import { words } from "../words";
import { listGames, startAgain } from "./games";

const say = words.home;
const TABLES_LOOKED_AT = 12;

/** It is remembered, so that it can be carried on before the engine has started or the server has answered. */
export async function newestGame(): Promise<{ game?: Summary }> {
  const { games, current } = await listGames({ limit: TABLES_LOOKED_AT, by_date: true });
  const [newest, before] = games;
  const isOwnTable = (each: Summary) => each.date === newest?.date && !each.over && !each.scorer;
  const game = (ownerToken() && newest?.scorer && games.find(isOwnTable)) || newest;
  keep("newest", game ?? null);
  keep("is-current", !!game && current.includes(game.id));
  keep("shares-night", !!game?.date && game.date === before?.date);
  return { game };
}

/** One who has scanned the TV's code still gets their own seat. */
function stopWatching(id: string): void {
  for (const place of ["sessionStorage", "localStorage"] as const) {
    if (recall<string>(`token:${id}`, place)?.includes(".spectator.")) keep(`token:${id}`, null, place);
  }
}

export function LastGame({ game }: { game: Summary }) {
  const isMembers = !ownerToken();
  const isWanted = !game.over && (isMembers ? !!recall("is-current") : !game.scorer);
  return (
    <section class="hero">
      <h2>{game.title}</h2>
      <p>{say.names(game.seated)}</p>
      {!isMembers && game.scorer && <p>{words.night.scoredBy(game.scorer)}</p>}
      <div class="halves">
        {isWanted && (
          <a class="gold" href={`#/game/${game.id}`} onClick={() => isMembers && stopWatching(game.id)}>
            {isMembers ? say.sitDown : say.carryOn}
          </a>
        )}
        {mayStartGames() && <Button onTap={() => startAgain(game)}>{say.sameAgain}</Button>}
        {(isMembers || game.scorer || recall("shares-night")) && game.date && (
          <a class="plain" href={address(`night/${game.date}`)}>
            {words.night.result}
          </a>
        )}
      </div>
    </section>
  );
}
