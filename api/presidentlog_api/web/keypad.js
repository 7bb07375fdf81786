// The keys for entering cards. The server lays them out and says which can be played.
import { SUITS, faces, isRed, pretty, spoken } from "./cards.js";
import { button, fill, h, when } from "./dom.js";
import { choice, closeSheet, sheet } from "./ui.js";

/** The cards of a key in a shape. A key that the shape lacks is looked for in the others. */
export function cardsOf(layout, shapeId, keyId) {
  const shape = layout.shapes.find((each) => each.id === shapeId) ?? layout.shapes[0];
  if (keyId === "?") return Array(shape.size).fill("?");
  return [shape, ...layout.shapes].flatMap((each) => each.keys).find((key) => key.id === keyId).cards;
}

function keyButton(label, onclick, { dim = false, count = 0, name = spoken(label) } = {}) {
  const spec = `.key${when(dim, "dim")}${when(label.length > 2, "long")}${when(isRed(label), "red")}`;
  const content = [label === "JK" ? "★" : pretty(label), count > 0 && h("sub", `×${count}`)];
  return button(spec, content, onclick, { "data-id": name, "aria-label": name + (dim ? ", not playable" : "") });
}

const suitButtons = (chosen, toggle) =>
  Object.entries(SUITS).map(([suit, [pip, name]]) =>
    button(`.suit${when(isRed(suit), "red")}`, pip, () => toggle(suit), { "aria-label": name, "aria-pressed": chosen.includes(suit) }));

/** `play` gets the cards, and also the key if nothing but a key was tapped. */
export function keypad(play) {
  const element = h(".stack");
  element.style.gap = "4px";
  let view, chosen, suits, wilds;
  const reset = () => ([chosen, suits, wilds] = [null, [], 0]);

  function press(shape, key) {
    const [plain, { wild }] = [cardsOf(view.layout, shape.id, key), view.layout];
    const suited = (card, at) => (/^(\d+|[JQKA])$/.test(card) ? card + (suits[shape.kind === "set" ? at : 0] ?? "") : card);
    const [cards, bare, number] = [plain.map(suited), !chosen && !suits.length && !wilds, Math.min(wilds, plain.length - 1)];
    reset();
    draw();
    if (number && shape.kind !== "set") askWild(cards, number, (at) => `${wild}=${plain[at]}`);
    else play(cards.map((card, at) => (at < cards.length - number ? card : wild)), bare ? key : null, shape.id);
  }

  function askWild(cards, left, declared) {
    if (!left) return play(cards);
    const pick = (at) => askWild(cards.map((card, place) => (place === at ? declared(at) : card)), left - 1, declared);
    sheet("Which card was wild?", h(".fill", cards.map((card, at) => !card.includes("=") && choice(pretty(card), () => pick(at)))));
  }

  function draw() {
    const { layout, plays } = view;
    const shape = layout.shapes.find((each) => each.id === (chosen ?? view.shape)) ?? layout.shapes[0];
    const change = (act) => (value) => (act(value), draw());
    // An eighth shape would take a row to itself; "Other" plays it.
    const shapes = layout.shapes.filter((each, at, all) => all.length !== 8 || at < 7 || each === shape).map(({ id, kind, size }) =>
      button("", { set: `×${size}`, run: `Run ${size}`, bomb: "Bomb" }[kind], change(() => (chosen = id)), {
        "aria-pressed": id === shape.id,
        "aria-label": kind === "bomb" ? "Bomb" : `${kind} of ${size}`,
      }));
    const most = shape.kind === "set" ? shape.size : 1;
    const toggle = change((suit) => (suits = suits.includes(suit) ? suits.filter((each) => each !== suit) : [...suits, suit].slice(-most)));
    const keys = shape.keys.map(({ id, label, cards }) => {
      const count = id.endsWith("-") ? cards.length : 0;
      const dim = plays && !plays.some((each) => `${each}` === `${cards}`);
      return keyButton(label, () => press(shape, id), { dim, count, name: spoken(label) + (count ? ` ×${count}` : "") });
    });
    fill(
      element,
      h(".keys", shapes, (layout.suits === "always" || (layout.suits === "runs" && shape.kind === "run")) && suitButtons(suits, toggle)),
      h(".keys", keys,
        keyButton("?", () => press(shape, "?"), { name: "Didn't see it" }),
        layout.wild && button("", wilds ? `Wild ×${wilds}` : "+ Wild", change(() => (wilds = (wilds + 1) % 3)), { "aria-pressed": wilds > 0, disabled: shape.size < 2 }),
        button("", "Other", () => pickCards("Which cards?", layout, play))),
    );
  }

  reset();
  return { element, reset, show: (next) => ((view = next), draw(), element) };
}

/** Any cards, one at a time: a suit if it is wanted, then a rank. */
export function cardPicker(layout, changed = () => {}) {
  const [element, cards] = [h(".stack"), []];
  let suit = "";
  const change = (act) => (value) => (act(value), draw(), changed());
  const add = (kind) => change(() => cards.push(/^(JK|KH|\?)$/.test(kind) ? kind : kind + suit));
  const draw = () =>
    fill(
      element,
      h(".picked", { "aria-live": "polite" }, faces(cards)),
      h(".keys", [...layout.cards, "?"].map((kind) => keyButton(kind, add(kind))),
        layout.suited && suitButtons([suit], change((next) => (suit = next === suit ? "" : next))),
        button("", "⌫", change(() => cards.pop()), { "aria-label": "Remove the last card" })),
    );
  draw();
  return { element, cards, clear: change(() => cards.splice(0)) };
}

export function pickCards(title, layout, done, hint = "") {
  const finish = button(".main", "Done", () => (closeSheet(), done(picker.cards)), { disabled: true });
  const picker = cardPicker(layout, () => ((finish.disabled = !picker.cards.length), (finish.textContent = `Done (${picker.cards.length})`)));
  sheet(title, hint && h("p.soft", hint), picker.element, finish);
}
