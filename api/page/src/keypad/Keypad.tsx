// The keys for a play: one tap to follow, and its size first to lead more than one card.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { pretty } from "../parts/Cards";
import { closing, openSheet, Sheet } from "../parts/Sheet";
import type { Layout, Shape } from "../wire/types";
import { words } from "../words";
import { pickCards } from "./CardPicker";
import { RankKey, SuitKeys, WordKey } from "./Keys";
import { cardsOf, shapeOf, takesSuit, UNSEEN } from "./layout";

const QUICK_SHAPES = ["set2", "set3", "set4"];
const MOST_WILDS = 2;
const KEYS_IN_THREE_ROWS = 21;

interface Props {
  layout: Layout;
  shape: string; // the one that follows the pile
  plays: string[][] | null; // those that could be made, or null if that is not known
  offersShapes: boolean;
  prompt: ComponentChildren;
  beside?: ComponentChildren; // next to the prompt, when no shapes are
  /** Also gets the key, if nothing but a key was tapped. */
  onPlay: (cards: string[], key: string | null, shape: string) => void;
  onSay?: () => void;
}

export function Keypad({ layout, shape: following, plays, offersShapes, prompt, beside, onPlay, onSay }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const [suits, setSuits] = useState<string[]>([]);
  const [wilds, setWilds] = useState(0);
  const shape = shapeOf(layout, chosen ?? following);
  const possible = plays && new Set(plays.map(String));

  const press = (key: string) => {
    const plain = cardsOf(layout, shape.id, key);
    const cards = plain.map((card, at) =>
      takesSuit(card) ? card + (suits[shape.kind === "set" ? at : 0] ?? "") : card,
    );
    const number = Math.min(wilds, plain.length - 1);
    const play = (played: string[]) => onPlay(played, chosen || suits.length || wilds ? null : key, shape.id);
    setChosen(null);
    setSuits([]);
    setWilds(0);
    if (number && shape.kind !== "set") askWhichWereWild(cards, number, (at) => `${layout.wild}=${plain[at]}`, play);
    else play(cards.map((card, at) => (at < cards.length - number ? card : (layout.wild ?? card))));
  };
  const toggleSuit = (suit: string) => {
    const most = shape.kind === "set" ? shape.size : 1;
    setSuits(suits.includes(suit) ? suits.filter((each) => each !== suit) : [...suits, suit].slice(-most));
  };
  const other = () =>
    pickCards({ title: words.keypad.whichCards, layout, onDone: (cards) => onPlay(cards, null, shape.id) });

  const showsSuits = (each: Shape) => layout.suits === "always" || (layout.suits === "runs" && each.kind === "run");
  const keysIn = (each: Shape) => each.keys.length + 3 + (layout.wild ? 1 : 0) + (showsSuits(each) ? 4 : 0);
  const columns = Math.max(...layout.shapes.map(keysIn)) > KEYS_IN_THREE_ROWS ? 8 : 7;
  const leftInLastRow = columns - ((keysIn(shape) - 1) % columns);
  return (
    <>
      <div class="asking">
        <p class="prompt grow" role="status">
          {prompt}
        </p>
        {offersShapes ? <Shapes layout={layout} shape={shape} onChoose={setChosen} /> : beside}
      </div>
      <div class="keys three-rows" style={{ "--columns": columns }}>
        {shape.keys.map(({ id, label, cards }) => (
          <RankKey
            key={id}
            label={label}
            count={id.endsWith("-") ? cards.length : undefined}
            isDim={!!possible && !possible.has(`${cards}`)}
            onTap={() => press(id)}
          />
        ))}
        {showsSuits(shape) && <SuitKeys chosen={suits} onTap={toggleSuit} />}
        {layout.wild && (
          <WordKey
            label={words.keypad.wild(wilds)}
            isOn={wilds > 0}
            disabled={shape.size < 2}
            onTap={() => setWilds((wilds + 1) % (MOST_WILDS + 1))}
          />
        )}
        <RankKey label={UNSEEN} onTap={() => press(UNSEEN)} />
        <WordKey label={words.keypad.other} onTap={other} />
        {onSay && <WordKey label={words.say.title} width={Math.min(2, leftInLastRow)} onTap={onSay} />}
      </div>
    </>
  );
}

function Shapes({ layout, shape, onChoose }: { layout: Layout; shape: Shape; onChoose: (id: string) => void }) {
  const choose = (each: Shape) => onChoose(each === shape ? "set1" : each.id);
  const rest = layout.shapes.filter((each) => each.id !== "set1" && !QUICK_SHAPES.includes(each.id));
  const showRest = () =>
    openSheet(
      <Sheet title={words.keypad.whichShape}>
        <div class="thirds">
          {layout.shapes.map((each) => (
            <Button key={each.id} aria-pressed={each === shape} onTap={closing(() => onChoose(each.id))}>
              {words.keypad.shapeName(each)}
            </Button>
          ))}
        </div>
      </Sheet>,
    );
  return (
    <div class="shapes">
      {layout.shapes
        .filter((each) => QUICK_SHAPES.includes(each.id))
        .map((each) => (
          <Button
            key={each.id}
            aria-label={words.keypad.shapeName(each)}
            aria-pressed={each === shape}
            onTap={() => choose(each)}
          >
            {words.keypad.times(each.size)}
          </Button>
        ))}
      {rest.length > 0 && (
        <Button aria-pressed={rest.includes(shape)} onTap={showRest}>
          {rest.includes(shape) ? words.keypad.shapeName(shape) : words.keypad.moreShapes}
        </Button>
      )}
    </div>
  );
}

function askWhichWereWild(
  cards: string[],
  left: number,
  declared: (at: number) => string,
  play: (cards: string[]) => void,
): void {
  if (!left) {
    play(cards);
    return;
  }
  const pick = (at: number) => askWhichWereWild(cards.with(at, declared(at)), left - 1, declared, play);
  openSheet(
    <Sheet title={words.keypad.whichWild}>
      <div class="thirds">
        {cards.map(
          (card, at) =>
            !card.includes("=") && (
              <Button key={at} onTap={closing(() => pick(at))}>
                {pretty(card)}
              </Button>
            ),
        )}
      </div>
    </Sheet>,
  );
}
