// Cards that change hands. Naming them is always optional.
import type { ComponentChildren } from "preact";
import { pickCards } from "../keypad/CardPicker";
import { Avatar } from "../parts/Avatar";
import { Button, Row } from "../parts/Button";
import { Group } from "../parts/Screen";
import { openSheet, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import type { Debt, Schemas } from "../wire/types";
import { words } from "../words";
import { contest } from "./DisputeSheet";
import { chooseName, coloursIn } from "./Players";

const say = words.exchange;

/** Cards that the last play handed on may be named by whoever records for its player. With none, it shows the children. */
export function Handover({ game, look, children }: { game: Session; look: string; children: ComponentChildren }) {
  const { handovers, you } = game.state;
  const handover = !game.taps.length && handovers.find(({ player }) => game.hasTable || player === you.player);
  if (!handover) return <>{children}</>;
  return (
    <Button look={look} onTap={() => nameHandover(game, handover)}>
      {say.nameCards(!handover.to)}
    </Button>
  );
}

function nameHandover(game: Session, handover: Schemas["Handover"]): void {
  const { player, to } = handover;
  const onDone = (cards: string[]) =>
    game.tap(to ? { type: "give", player, to, cards } : { type: "drop", player, cards });
  pickCards({ title: say.handover(handover), hint: say.secret, layout: game.rules.keypad, onDone });
}

export function ExchangeSheet({ game }: { game: Session }) {
  const { state } = game;
  const enter = (debt: Debt) => {
    const onDone = (cards: string[]) => {
      game.tap({ type: "give", player: debt.player, to: debt.to, cards });
      if (state.exchange.some((each) => each !== debt && mayEnter(each))) openSheet(<ExchangeSheet game={game} />);
    };
    pickCards({ title: say.debt(debt), hint: say.secret, layout: game.rules.keypad, onDone });
  };
  const mayEnter = (debt: Debt) => !debt.recorded && (game.hasTable || debt.player === state.you.player);
  const callers = game.onlySeat ? [game.onlySeat] : state.players;
  const call = () =>
    chooseName(say.whoCalls, callers, coloursIn(game), (player) => game.tap({ type: "call_revolution", player }));
  const actions = (
    <>
      <Button onTap={() => contest(game, { exchange: true })}>{say.contest}</Button>
      {state.may_call_revolution && <Button onTap={call}>{say.revolution}</Button>}
    </>
  );
  return (
    <Sheet title={say.title} actions={actions}>
      <p class="soft">{say.hint}</p>
      <Group>
        {state.exchange.map((debt) => (
          <Row
            key={debt.player}
            start={<Avatar name={debt.player} colours={coloursIn(game)} />}
            label={say.debt(debt)}
            hint={debt.recorded && say.recorded}
            disabled={!mayEnter(debt)}
            onTap={() => enter(debt)}
          />
        ))}
      </Group>
    </Sheet>
  );
}
