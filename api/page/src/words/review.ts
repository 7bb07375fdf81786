// The words of reviews, which are fetched with the replay. The server words each verdict.
import type { Schemas } from "../wire/types";
import { count, decimal, LANGUAGE } from "./phrases";

const places = (value: number) => decimal(value, 1);
const gain = (value: number) => `${value >= 0.05 ? "+" : ""}${places(Math.abs(value) < 0.05 ? 0 : value)}`;

export const review = {
  title: "Review",
  ofRound: (round: number) => `Review of round ${round}`,
  working: "Playing the round out…",
  chart: "Everybody's expected place. Touch it to go to a moment",
  chance: new Intl.NumberFormat(LANGUAGE, { style: "percent" }).format,
  chanceOfFirst: "Chance of coming first",
  turned: "Where it turned",
  cardsOrPlay: "Cards or play?",
  columns: ["Player", "Seat", "Cards", "Came", "Luck", "Slips"],
  figures: ({ par, dealt, place, luck, loss, choices }: Schemas["PlayerReview"]) =>
    [par && places(par), dealt && places(dealt), place, luck !== null && gain(luck), choices && places(loss)].map(
      (figure) => figure || "–",
    ),
  legend:
    "Seat is the place to expect from seat and title, and Cards with the hands as dealt. Slips is the places that choices cost.",
  momentsOf: (name: string) => `Key moments for ${name}`,
  noMoments: "No choice that could be judged was clearly wrong.",
  learn: (name: string) => `Learn from ${name}'s mistakes`,
  showMoments: (moments: number) => `Just show ${["it", "both"][moments - 1] ?? `all ${moments}`}`,
  inHindsight: (slip: string) => `With every hand face up, ${slip}`,
  endgame: "The endgame",
  onlyResult: "Only the result of this round was recorded.",

  luck: "Luck of the cards",
  loss: "Lost by choices",
  luckOf: ({ places: figure }: Schemas["Average"]) => `${gain(figure)} places`,
  lossOf: ({ places: figure }: Schemas["Average"]) => `${places(figure)} places`,
  restsOn: ({ rounds }: Schemas["Average"]) => `A round, over ${count(rounds, "reviewed round")}`,
  nemesis: "Nemesis",
  aheadIn: ({ ahead, rounds }: Schemas["Nemesis"]) => `Finished ahead in ${ahead} of ${count(rounds, "round")}`,
  titleColumns: ["Starting as", "Place", "Firsts", "Rounds"],
  places,
};
