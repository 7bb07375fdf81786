// What was said or typed, on its way into the queue and, if it is taken back, out again.
import type { Session } from "../session/Session";
import type { Tap, TapAction } from "../session/taps";
import { newKey } from "../wire/client";
import type { Schemas } from "../wire/types";

const MOST_TAPS = 40; // a longer paste goes in as one

const asTap = ({ text, player, cards }: Schemas["ReadAction"]): TapAction =>
  player ? { type: "play", player, cards: cards ?? [], fill_passes: true } : { type: "lines", text, fill_passes: true };

/** Each action is a tap of its own, so that each fault is asked about. With no reading, the text is read later. */
export function record(game: Session, text: string, reading?: Schemas["Reading"]): void {
  const id = newKey();
  if (reading && !reading.whole && reading.actions.length <= MOST_TAPS) {
    for (const action of reading.actions) game.tap(asTap(action), { named: true, dictated: { id, said: action.said } });
    return;
  }
  const lines = reading ? (reading.whole ?? reading.actions.map((action) => action.text).join("\n")) : text;
  game.tap({ type: "lines", text: lines, fill_passes: true }, { dictated: { id, said: text } });
}

/** The stopped tap, and what was said after it, go back to being words. False if other taps wait behind them. */
export function unsay(game: Session, { dictated }: Tap): boolean {
  const { taps, draft } = game;
  if (!dictated || taps.some((tap) => tap.dictated?.id !== dictated.id)) return false;
  const said = taps.flatMap((tap) => tap.dictated?.said || []);
  draft.value = [...said, draft.value].join(said.some((words) => words.includes(":")) ? "\n" : " ").trim();
  game.answer({ instead: [], discardsRest: true });
  return true;
}
