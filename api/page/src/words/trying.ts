// The words of playing a hand out against the computer. They are fetched with the replay.
import type { Schemas } from "../wire/types";
import { ordinal } from "./phrases";

export const trying = {
  title: "Try again",
  whose: "Whose hand?",
  playingAs: (name: string) => `As ${name}, against the computer`,
  yourHand: "Your hand",
  yourMoves: "Your moves",
  lead: "Your lead",
  prompts: { play: "Your turn", give: "Hand cards on", drop: "Lay cards aside" } as Record<string, string>,
  hint: "Hint",
  hinted: "The computer would choose the marked one",
  fromTheStart: "Once more",
  guessed: "Cards that the record lacks were guessed",
  ended: ({ place, real_place }: Schemas["Tried"]) =>
    `You came ${ordinal(place ?? 0)}${real_place ? `. At the table it was ${ordinal(real_place)}` : ""}.`,

  lesson: (at: number, of: number) => `Mistake ${at} of ${of}`,
  question: (played: string) => `“${played}” was a mistake. Find a better move.`,
  right: "Yes, that is the one.",
  asGood: "That is about as good as the best.",
  same: "That is what was played. Try another.",
  wrong: "There is better. Try another.",
  showAnswer: "Show me",
  playOn: "Play on",
  next: "Next",
  done: "Done",
};
