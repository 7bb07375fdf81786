// Card faces.
import { h, when } from "./dom.js";

export const SUITS = { C: ["♣\ufe0e", "clubs"], D: ["♦\ufe0e", "diamonds"], H: ["♥\ufe0e", "hearts"], S: ["♠\ufe0e", "spades"] };
const SPOKEN = { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker", "?": "unknown card" };

const parts = (card) => card.match(/^(.+?)([CDHS]?)(?:=(.+))?$/).slice(1);
export const rankOf = (card) => parts(card)[0];
export const isRed = (card) => /[DH]$/.test(card);

export function spoken(card) {
  const [rank, suit, claim] = parts(card);
  return `${SPOKEN[rank] ?? rank}${suit && ` of ${SUITS[suit][1]}`}${claim ? ` as ${spoken(claim)}` : ""}`;
}

/** A line of the notation with suit symbols. The name before its colon stays as it is. */
export const pretty = (line) => line.replace(/\b(10|[2-9JQKA])([CDHS])\b(?!.*:)/g, (_, rank, suit) => rank + SUITS[suit][0]);

function face(card, inferred) {
  const [rank, suit, claim] = parts(card);
  if (rank === "?") return h("span.card.back");
  const [joker, pip] = [rank === "JK", SUITS[suit]?.[0]];
  const corner = [joker ? "★" : rank, claim ? parts(claim)[0] : pip].filter(Boolean).join("\n");
  const court = { J: "♞", Q: "♛", K: "♚", JK: "★" }[rank];
  return h(`span.card${when(isRed(suit), "red")}${when(joker, "joker")}${when(inferred, "inferred")}`, h("b", corner), h("i", court ?? pip ?? rank));
}

export function faces(cards, inferred = []) {
  const label = cards.map((card, at) => spoken(card) + (inferred[at] ? " (inferred)" : "")).join(", ");
  return h("span.cards", { role: "img", "aria-label": label || "no cards" }, cards.map((card, at) => face(card, inferred[at])));
}
