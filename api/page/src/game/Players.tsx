// Choosing among the players, putting them in order, and who comes and goes.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Avatar, type Colours, coloursOf, Name } from "../parts/Avatar";
import { Button, Row } from "../parts/Button";
import { asChoices, Field, Form, Select } from "../parts/Form";
import { Group } from "../parts/Screen";
import { askFirst, closeSheet, closing, openSheet, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import { words } from "../words";

const say = words.players;

export const coloursIn = (game: Session) => coloursOf(Object.keys(game.state.scores));

interface NamesProps {
  names: string[];
  colours: Colours;
  onChoose: (name: string) => unknown;
}

export function NameButtons({ names, colours, onChoose }: NamesProps) {
  return (
    <div class="halves">
      {names.map((name) => (
        <Button key={name} look="plain person" onTap={closing(() => onChoose(name))}>
          <Avatar name={name} colours={colours} />
          <Name name={name} colours={colours} room={7} />
        </Button>
      ))}
    </div>
  );
}

export function chooseName(title: string, names: string[], colours: Colours, chosen: (name: string) => unknown): void {
  openSheet(
    <Sheet title={title}>
      <NameButtons names={names} colours={colours} onChoose={chosen} />
    </Sheet>,
  );
}

interface OrderProps {
  names: string[];
  order: string[];
  labels?: string[]; // in place of 1st, 2nd and so on
  colours: Colours;
  onChange: (order: string[]) => void;
}

/** Names are tapped in order, and stay where they are. A second tap takes a name out again, with those after it. */
export function TapInOrder({ names, order, labels, colours, onChange }: OrderProps) {
  const tap = (name: string) => {
    if (order.includes(name)) return onChange(order.slice(0, order.indexOf(name)));
    const left = names.filter((each) => each !== name && !order.includes(each));
    onChange([...order, name, ...(left.length === 1 ? left : [])]);
  };
  return (
    <div class="halves">
      {names.map((name) => (
        <Button key={name} look="plain person" aria-pressed={order.includes(name)} onTap={() => tap(name)}>
          <Avatar name={name} colours={colours} />
          <span class="grow">
            <Name name={name} colours={colours} room={7} />{" "}
            {order.includes(name) && (
              <small>{labels?.[order.indexOf(name)] ?? words.ordinal(order.indexOf(name) + 1)}</small>
            )}
          </span>
        </Button>
      ))}
    </div>
  );
}

interface SeatsProps {
  seats: string[];
  dealer: string;
  colours: Colours;
  label: string;
  onDone: (seats: string[], dealer: string) => unknown;
}

export function SeatsSheet({ seats, dealer, colours, label, onDone }: SeatsProps) {
  const order = useSignal<string[]>([]);
  const dealing = useSignal(dealer);
  const seated = [...order.value, ...seats.filter((name) => !order.value.includes(name))];
  const reorder = (names: string[]) => {
    order.value = names;
  };
  const actions = (
    <>
      <Button onTap={() => reorder(seated.toReversed())}>{say.reverse}</Button>
      <Button look="main" onTap={closing(() => onDone(seated, dealing.value))}>
        {label}
      </Button>
    </>
  );
  return (
    <Sheet title={say.seats} actions={actions}>
      <p class="line">{words.inTurn(seated)}</p>
      <p class="soft">{say.reorder}</p>
      <TapInOrder names={seats} order={order.value} colours={colours} onChange={reorder} />
      <Select label={say.dealer} text={dealing} choices={asChoices(seats)} />
    </Sheet>
  );
}

export function askToLeave(game: Session, player: string, onLeft?: () => void): void {
  askFirst(say.leave(player, game.state.phase === "play"), () => {
    onLeft?.();
    game.tap({ type: "leave", player });
  });
}

export function PlayersSheet({ game, children }: { game: Session; children?: ComponentChildren }) {
  const name = useSignal("");
  const { state } = game;
  const join = () => {
    closeSheet();
    game.tap({ type: "join", player: name.value.trim() });
  };
  return (
    <Sheet title={say.title}>
      <Group>
        {state.players.map((player) => (
          <Row
            key={player}
            start={<Avatar name={player} colours={coloursIn(game)} />}
            label={player}
            hint={state.phase === "play" && !(player in state.counts) ? say.waiting : say.tapIfLeaving}
            onTap={() => askToLeave(game, player)}
          />
        ))}
      </Group>
      {children}
      <Form label={say.joins} onSend={join}>
        <Field label={say.newcomer} text={name} required maxLength={40} autocapitalize="words" />
      </Form>
    </Sheet>
  );
}
