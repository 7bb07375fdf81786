// After plays were missed, the places hang on who went out meanwhile, and only the table knows that.
import { useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { closing, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import type { TapAction } from "../session/taps";
import { words } from "../words";
import { coloursIn, TapInOrder } from "./Players";

const say = words.lostTrack;

export const isOut = (player: string): TapAction => ({ type: "count", player, left: 0 });

/** `onDone` gets those who have gone out, the first of them first. */
export function LostTrackSheet({ game, onDone }: { game: Session; onDone: (out: string[]) => void }) {
  const order = useSignal<string[]>([]);
  const { seats } = game.state;
  const names = seats.flatMap((seat) => (seat.out ? [] : [seat.name]));
  const taken = seats.filter((seat) => seat.place).length;
  const choose = (chosen: string[]) => {
    order.value = chosen.slice(0, game.rules.one_winner ? 1 : names.length - 1);
  };
  const done = (
    <Button look="main" onTap={closing(() => onDone(order.value))}>
      {order.value.length ? say.carryOn : say.nobody}
    </Button>
  );
  return (
    <Sheet title={say.title} actions={done}>
      <p class="soft">{say.hint}</p>
      <TapInOrder
        names={names}
        order={order.value}
        labels={names.map((_, at) => words.ordinal(taken + at + 1))}
        colours={coloursIn(game)}
        onChange={choose}
      />
    </Sheet>
  );
}
