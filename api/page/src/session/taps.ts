// Taps as they wait on the phone. Earlier pages left theirs here too, so fields are only ever added.
import type { Action } from "../wire/types";

/** Before it is sent, a play or pass may still lack its player. */
export type Turn = ({ type: "play"; cards: string[] } | { type: "pass" }) & { player?: string; fill_passes?: boolean };

export type TapAction = (
  | Exclude<Action, { type: Turn["type"] }>
  | Turn
  | { type: "undo"; meant?: string | null } // `meant` is the line that the phone showed as the last
  | { type: "lines"; text: string; fill_passes?: boolean }
  | { type: "insert"; play: Turn; before: number } // a play that came before one that home has stored
) & {
  round?: number; // for a deal, so that the queue can be written out
  let_stand?: boolean;
  override?: boolean;
};

export interface Tap {
  id: string; // also makes sending it again safe
  action: TapAction;
  due?: boolean; // it is for whoever is due once the taps before it are in
  key?: string | null; // likewise, its cards are those of this key in the shape that the pile will then have
  pressed?: string | null; // the key, if nothing else said how many cards were played
  shape?: string; // that the keypad had for it
  named?: boolean; // somebody said whose it was
  dictated?: { id: string; said: string }; // the text that it came in with others, and its own words there
  asSeat?: string | null; // it is sent with this seat's token, which is then kept as `token`
  token?: string | null;
  sent?: boolean; // and not refused since, so that home may have stored it
  hasLapsed?: boolean; // it has been stopped for too long to go in without a person's say
  withdrawn?: { version?: number }; // while it was `sent`. The taps behind it go on from that version
}

/** The problem of a tap for whoever is due, when nobody is. */
export const NOBODY_DUE = "nobody_due";

export interface Queue {
  version?: number; // what its first tap expects
  taps: Tap[];
}

/** Whether its player or its cards are still to be filled in. */
export const isOpen = ({ action, due, key }: Tap) =>
  (action.type === "play" || action.type === "pass") && !!(due || key || !action.player);

export const isSecret = ({ action }: Tap) => ["hold", "give", "drop"].includes(action.type);

/** The tap that another Undo would take back, if it is among these. */
export function lastStanding(taps: Tap[]): Tap | undefined {
  const standing: Tap[] = [];
  for (const tap of taps.filter((each) => !each.withdrawn)) {
    if (tap.action.type === "undo") standing.pop();
    else standing.push(tap);
  }
  return standing.at(-1);
}

/** How many taps there are from the first to the Undo that takes it back, or 0 if none does. */
export function undoneSpan(taps: Tap[]): number {
  let standing = 0;
  for (const [at, { action, withdrawn }] of taps.entries()) {
    if (withdrawn) continue;
    if (action.type === "lines") return 0; // which may be any number of actions
    standing += action.type === "undo" ? -1 : 1;
    if (standing <= 0) return at && at + 1;
  }
  return 0;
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
    case "insert":
      return lineOf(action.play);
    case "count":
      if (action.finish) return `${who}out ${action.finish === "foul" ? "on a foul" : "cleanly"}`;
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
