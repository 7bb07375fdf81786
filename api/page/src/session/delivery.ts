// Puts one tap to whoever judges it: the game's home, or the copy that this phone judges by while that is out of reach.
import { cardsOf } from "../keypad/layout";
import type { Terms } from "../wire/client";
import { type GameApi, gameApi, ruleSheet } from "../wire/game";
import { asRefusal, Refusal } from "../wire/refusal";
import type { RuleSheet, State } from "../wire/types";
import { words } from "../words";
import type { StoredQueue } from "./StoredQueue";
import { asAction, type Tap, type TapAction } from "./taps";

/** A game's state, with what it takes to draw it. */
export interface Seen {
  state: State;
  rules: RuleSheet;
  players: number; // that the keypad was laid out for
}

export interface Judge {
  terms: Terms; // how it is reached
  seen: Seen; // the last that it said
  expected?: number; // the version that the tap was made after
  isHome: boolean;
}

export interface Delivered {
  tap: Tap;
  version: number;
  next?: number; // what the tap behind it expects
  actionId?: number | null; // none if another phone had recorded it
}

/** Nothing if the tap was dropped meanwhile. */
export async function deliver(queue: StoredQueue, id: string, judge: Judge): Promise<Delivered | undefined> {
  const tap = await completed(queue, id, judge);
  if (!tap) return undefined;
  const api = gameApi(judge.seen.state.id, { ...judge.terms, key: id }, tap.token);
  const { version = 0, action_id } = await post(api, tap.action, judge.expected).catch((error) => {
    const { problem } = asRefusal(error);
    if (problem.code !== "already_recorded") throw error;
    return { version: problem.version, action_id: undefined };
  });
  // A hand, gift or drop is stored even if play has moved on, and must not hide that from the taps behind it.
  const isSecret = ["hold", "give", "drop"].includes(tap.action.type);
  return { tap, version, next: isSecret ? judge.expected : version, actionId: action_id };
}

/** Fills in what waited for the state that the earlier taps led to. */
async function completed(queue: StoredQueue, id: string, judge: Judge): Promise<Tap | undefined> {
  const isIt = (tap: Tap) => tap.id === id;
  const { state, rules } = judge.seen;
  const { due, key } = queue.read().taps.find(isIt) ?? {};
  const needsEarlier = (due || key) && state.version !== judge.expected;
  const then = needsEarlier ? await gameApi(state.id, judge.terms).state({ at: judge.expected }) : state;
  if (due && !then.turn) throw new Refusal({ status: 409, detail: words.stopped.nobodyDue });
  queue.edit(({ taps }) => {
    const tap = taps.find(isIt);
    if (!tap) return;
    if (tap.due) Object.assign(tap.action, { player: then.turn });
    if (tap.key) Object.assign(tap.action, { cards: cardsOf(rules.keypad, then.shape, tap.key) });
    Object.assign(tap, { due: false, key: null, sent: tap.sent || judge.isHome });
  });
  return queue.taps.find(isIt);
}

function post(api: GameApi, action: TapAction, expected_version?: number) {
  const { let_stand, override } = action;
  if (action.type === "undo") return api.undo({ expected_version, override });
  if (action.type === "lines") return api.paste({ text: action.text, expected_version, let_stand, override });
  return api.act({ ...asAction(action), expected_version, let_stand, override });
}

/** The rule sheet is fetched only if the one from before no longer fits. */
export async function seenWith(state: State, before: Seen | null, terms: Terms = {}): Promise<Seen> {
  const players = Math.min(16, Math.max(2, state.seats.length));
  const isSame = before?.state.rules === state.rules && before.players === players;
  return { state, players, rules: isSame ? before.rules : await ruleSheet(state.rules, players, terms) };
}
