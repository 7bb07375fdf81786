// Everything that can be said about one seat.
import { useSignal } from "@preact/signals";
import { pickCards } from "../keypad/CardPicker";
import { Row } from "../parts/Button";
import { Field, Form } from "../parts/Form";
import { Group } from "../parts/Screen";
import { closing, Sheet } from "../parts/Sheet";
import { isAlone } from "../phone/home";
import type { Session } from "../session/Session";
import type { TapAction } from "../session/taps";
import { words } from "../words";
import { askToLeave, chooseName, coloursIn } from "./Players";
import { HandBackRow, OwnSeatRow } from "./Recorders";

const say = words.seat;

export function SeatSheet({ game, player, onUsed }: { game: Session; player: string; onUsed?: () => void }) {
  const { state, rules } = game;
  const left = useSignal(`${state.counts[player] ?? ""}`);
  const tap = (action: TapAction, asSeat?: string) => {
    onUsed?.();
    game.tap(action, { asSeat });
  };
  const pick = (title: string, onDone: (cards: string[]) => unknown, hint?: string) =>
    pickCards({ title, hint, layout: rules.keypad, onDone });
  // Another player's hand goes in with that seat's token, since they may have typed it and handed the phone back.
  const isAnothers = !isAlone && player !== state.you.player;
  const hold = (cards: string[]) => tap({ type: "hold", player, cards }, isAnothers ? player : undefined);
  const give = (to: string) => pick(say.gives(player, to), (cards) => tap({ type: "give", player, to, cards }));
  const others = Object.keys(state.counts).filter((name) => name !== player);
  return (
    <Sheet title={player} above={state.seats.find((seat) => seat.name === player)?.title}>
      <Group>
        <Row label={say.enterHand} onTap={() => pick(say.handOf(player), hold, say.handHint)} />
        <Row
          label={say.showsCards}
          onTap={() => pick(say.shows(player), (cards) => tap({ type: "show", player, cards }))}
        />
        {!rules.refereed && (
          <Row label={say.givesCards} onTap={() => chooseName(say.givesTo(player), others, coloursIn(game), give)} />
        )}
        {!rules.refereed && (
          <Row
            label={say.dropsCards}
            onTap={() => pick(say.drops(player), (cards) => tap({ type: "drop", player, cards }))}
          />
        )}
        {state.may_call_revolution && (
          <Row label={say.callsRevolution} onTap={closing(() => tap({ type: "call_revolution", player }))} />
        )}
        <OwnSeatRow game={game} player={player} />
        <HandBackRow game={game} player={player} />
        <Row label={say.leaves} onTap={() => askToLeave(game, player, onUsed)} />
      </Group>
      <Form label={say.setCount} onSend={closing(() => tap({ type: "count", player, left: Number(left.value) }))}>
        <Field label={say.cardsLeft} text={left} type="number" required />
      </Form>
    </Sheet>
  );
}
