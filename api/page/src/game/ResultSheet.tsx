// The finishing order, on one screen.
import { useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { closing, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import type { State } from "../wire/types";
import { words } from "../words";
import { coloursIn, TapInOrder } from "./Players";

/** Those whom the record has placed from the top, first place first. */
export function placedSoFar(state: State): string[] {
  const placed = state.seats.filter((seat) => seat.place);
  return placed.sort((one, other) => (one.place ?? 0) - (other.place ?? 0)).map((seat) => seat.name);
}

/** With `forNextRound`, it is the result of a round that was not recorded at all. */
export function ResultSheet({ game, forNextRound }: { game: Session; forNextRound?: boolean }) {
  const { state } = game;
  const seated = forNextRound ? (state.next?.seats ?? []) : state.seats.map((seat) => seat.name);
  const leavers = forNextRound ? [] : state.bottom.filter((name) => !state.players.includes(name));
  const names = seated.filter((name) => !leavers.includes(name));
  const order = useSignal(state.phase === "play" ? placedSoFar(state).filter((name) => names.includes(name)) : []);
  const hasOneWinner = game.rules.one_winner;
  const choose = (chosen: string[]) => {
    const tapped = chosen.filter((name) => !order.value.includes(name));
    order.value = hasOneWinner ? tapped.slice(0, 1) : chosen;
  };
  const save = () => {
    const places = [...order.value];
    for (const name of hasOneWinner ? [] : leavers.toReversed()) {
      places.splice(
        places.length - Math.min(state.bottom.indexOf(name) - leavers.indexOf(name), places.length),
        0,
        name,
      );
    }
    if (forNextRound) game.tap({ type: "deal", round: state.next?.round });
    game.tap({ type: "result", places });
  };
  const isWhole = order.value.length === (hasOneWinner ? 1 : names.length);
  const actions = (
    <Button look="main" disabled={!isWhole} onTap={closing(save)}>
      {words.result.save}
    </Button>
  );
  return (
    <Sheet title={hasOneWinner ? words.result.whoWon : words.result.title} actions={actions}>
      {!hasOneWinner && <p class="soft">{words.result.hint}</p>}
      <TapInOrder names={names} order={order.value} colours={coloursIn(game)} onChange={choose} />
    </Sheet>
  );
}
