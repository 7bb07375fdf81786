// Any cards, one at a time: a suit if it is wanted, then a rank.
import { type Signal, useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { Cards, spoken } from "../parts/Cards";
import { Icon } from "../parts/Icon";
import { closing, openSheet, Sheet } from "../parts/Sheet";
import type { Layout } from "../wire/types";
import { words } from "../words";
import { RankKey, SuitKeys } from "./Keys";
import { takesSuit, UNSEEN } from "./layout";

export function CardPicker({ layout, cards }: { layout: Layout; cards: Signal<string[]> }) {
  const suit = useSignal("");
  const add = (kind: string) => {
    cards.value = [...cards.value, takesSuit(kind) ? kind + suit.value : kind];
  };
  const toggle = (tapped: string) => {
    suit.value = suit.value === tapped ? "" : tapped;
  };
  const erase = () => {
    cards.value = cards.value.slice(0, -1);
  };
  return (
    <div class="keys">
      {[...layout.cards, UNSEEN].map((kind) => (
        <RankKey key={kind} label={kind} repeats onTap={() => add(kind)} />
      ))}
      {layout.suited && <SuitKeys chosen={[suit.value]} onTap={toggle} />}
      <Button look="key word" aria-label={words.keypad.erase} data-repeats onTap={erase}>
        <span>
          <Icon name="erase" />
        </span>
      </Button>
    </div>
  );
}

interface Props {
  title: string;
  hint?: string;
  layout: Layout;
  start?: string[];
  onDone: (cards: string[]) => unknown;
}

function PickCards({ title, hint, layout, start = [], onDone }: Props) {
  const cards = useSignal(start);
  const takeOff = (at: number) => () => {
    cards.value = cards.value.toSpliced(at, 1);
  };
  const done = (
    <Button look="main" disabled={!cards.value.length} onTap={closing(() => onDone(cards.value))}>
      {words.keypad.done(cards.value.length)}
    </Button>
  );
  return (
    <Sheet title={title} actions={done}>
      {hint && <p class="soft">{hint}</p>}
      <div class="picked one-by-one" aria-live="polite">
        {cards.value.map((card, at) => (
          <Button key={at} look="bare" aria-label={words.keypad.takeOff(spoken(card))} onTap={takeOff(at)}>
            <Cards cards={[card]} look="small" />
          </Button>
        ))}
      </div>
      <CardPicker layout={layout} cards={cards} />
    </Sheet>
  );
}

export const pickCards = (props: Props) => openSheet(<PickCards {...props} />);
