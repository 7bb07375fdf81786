// Taps as they wait on the phone. Their stored form is that of every earlier page.
import type { Action } from "../wire/types";

/** Before it is sent, a play or pass may still lack its player. */
type Unsent = { type: "play"; player?: string; cards: string[] } | { type: "pass"; player?: string };

export type TapAction = (
  | Action
  | Unsent
  | { type: "undo"; meant?: string | null } // `meant` is the line that the phone showed as the last
  | { type: "lines"; text: string }
) & {
  round?: number; // for a deal, so that the queue can be written out
  let_stand?: boolean;
  override?: boolean;
};

export interface Tap {
  id: string;
  action: TapAction;
  due?: boolean; // it is for whoever is due once the taps before it are in
  key?: string | null; // likewise, its cards are those of this key in the shape that the pile will then have
  token?: string | null;
  sent?: boolean;
}

export interface Queue {
  version?: number; // what its first tap expects
  taps: Tap[];
}

/** A tap in the notation, which is the same in every language. A line with no name is for whoever is due. */
export function lineOf(action: TapAction): string {
  const who = "player" in action && action.player ? `${action.player}: ` : "";
  const cards = "cards" in action ? action.cards.join(" ") : "";
  switch (action.type) {
    case "play":
      return who + cards;
    case "give":
      return `${who}gives ${cards} to ${action.to}`;
    case "hold":
    case "show":
    case "drop":
      return `${who}${action.type}s ${cards}`;
    case "count":
      return `${who}has ${action.left ?? "cards"} left`;
    case "join":
    case "leave":
      return `${who}${action.type}s`;
    case "call_revolution":
      return `${who}calls revolution`;
    case "pass_all":
      return "all pass";
    case "result":
      return `Result: ${action.places.join(", ")}`;
    case "deal": {
      const seats = action.seats && `Seats: ${action.seats.join(", ")}`;
      return [`Round ${action.round}`, seats, action.dealer && `${action.dealer}: deals`].filter(Boolean).join("\n");
    }
    case "set_rules":
      return [`Rules: ${action.rules}`, ...Object.entries(action.options ?? {}).map((option) => option.join("="))].join(
        ", ",
      );
    case "undo":
      return action.meant ? `# undo “${action.meant}”` : "# undo";
    case "lines":
      return action.text;
    default:
      return who + action.type;
  }
}

/** A tap as the server knows actions, without what only the queue needs. */
export function asAction(tapped: TapAction): Action {
  const { round: _round, let_stand: _letStand, override: _override, ...action } = tapped;
  return action as Action;
}
