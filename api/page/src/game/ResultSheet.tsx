// The finishing order, on one screen.
import { useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { closing, Sheet } from "../parts/Sheet";
import { keep, recall } from "../phone/storage";
import type { Session } from "../session/Session";
import { type State, UNREMEMBERED } from "../wire/types";
import { words } from "../words";
import { coloursIn, TapInOrder } from "./Players";

/** How much of the order somebody remembers. */
type Extent = keyof typeof words.result.extents;

const EXTENTS = Object.keys(words.result.extents) as Extent[];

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
  const isChoice = !hasOneWinner && names.length > 2;
  const usual = (isChoice && forNextRound && recall<Extent>("result-extent")) || "all";
  const extent = useSignal<Extent>(hasOneWinner ? "winner" : usual);
  const wanted = { all: names.length, ends: 2, winner: 1 }[extent.value];
  const choose = (chosen: string[]) => {
    const [tapped] = chosen.filter((name) => !order.value.includes(name));
    order.value = tapped && extent.value !== "all" ? [...order.value.slice(0, wanted - 1), tapped] : chosen;
  };
  const narrowTo = (chosen: Extent) => () => {
    extent.value = chosen;
    order.value = order.value.slice(0, 1);
  };
  const save = () => {
    const gaps = Array<string>(hasOneWinner ? 0 : names.length - wanted).fill(UNREMEMBERED);
    const places = order.value.toSpliced(1, 0, ...gaps);
    if (isChoice && forNextRound) keep("result-extent", extent.value);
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
  const isWhole = order.value.length === wanted;
  const actions = (
    <Button look="main" disabled={!isWhole} onTap={closing(save)}>
      {words.result.save}
    </Button>
  );
  return (
    <Sheet title={hasOneWinner ? words.result.whoWon : words.result.title} actions={actions}>
      {isChoice && (
        <fieldset class="answers" aria-label={words.result.remembered}>
          {EXTENTS.map((each) => (
            <Button key={each} aria-pressed={each === extent.value} onTap={narrowTo(each)}>
              {words.result.extents[each]}
            </Button>
          ))}
        </fieldset>
      )}
      {!hasOneWinner && <p class="soft">{words.result.hints[extent.value]}</p>}
      <TapInOrder
        names={names}
        order={order.value}
        labels={extent.value === "ends" ? [words.ordinal(1), words.result.last] : undefined}
        colours={coloursIn(game)}
        onChange={choose}
      />
    </Sheet>
  );
}
