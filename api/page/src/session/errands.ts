// Carries an errand out: at the game's home, or on the copy of its log in this phone's worker.
import type { Terms } from "../wire/client";
import { askCopy } from "../wire/engine";
import { type GameApi, gameApi, ruleSheet } from "../wire/game";
import { asRefusal } from "../wire/refusal";
import type { State } from "../wire/types";
import type { Outcome } from "./next";
import type { Errand, Receipt, Seen } from "./recording";
import { asAction, type TapAction } from "./taps";

export const BRIEFLY = { patience: 4_000 };
export const ON_THE_COPY = { via: askCopy };

/** What only the session can do. */
interface Help {
  openCopy(seen: Seen): Promise<void>;
  catchUp(version: number): Promise<void>;
}

export async function carryOut(errand: Errand, help: Help): Promise<Outcome> {
  try {
    return await attempt(errand, help);
  } catch (error) {
    const { isOffline, problem } = asRefusal(error);
    return isOffline ? { is: "unreached" } : { is: "refused", problem };
  }
}

async function attempt(errand: Errand, help: Help): Promise<Outcome> {
  const { seen } = errand;
  const terms = errand.judge === "home" ? BRIEFLY : ON_THE_COPY;
  const api = gameApi(seen.state.id, terms);
  switch (errand.task) {
    case "open":
      await help.openCopy(seen);
      return { is: "done" };
    case "catch up":
      await help.catchUp(errand.version);
      return { is: "done" };
    case "look back":
      return { is: "earlier state", state: await api.state({ at: errand.expected }) };
    case "find token":
      return { is: "token", token: (await api.tokens()).players[errand.tap.asSeat || ""] ?? null };
    case "send": {
      const { id, action, token } = errand.tap;
      const receipt = await post(gameApi(seen.state.id, { ...terms, key: id }, token), action, errand.expected);
      if (errand.judge === "home") return { is: "stored", receipt };
      const state = { ...(await api.state()), recorders: seen.state.recorders, you: seen.state.you };
      return { is: "stored", receipt, seen: await seenWith(state, seen, terms) };
    }
  }
}

async function post(api: GameApi, action: TapAction, expected?: number): Promise<Receipt> {
  try {
    const { version, action_id } = await request(api, action, expected);
    return { version, actionId: action_id };
  } catch (error) {
    const { code, version = 0 } = asRefusal(error).problem;
    if (code !== "already_recorded") throw error;
    return { version };
  }
}

function request(api: GameApi, action: TapAction, expected_version?: number) {
  const { let_stand, override } = action;
  switch (action.type) {
    case "undo":
      return api.undo({ expected_version, override });
    case "lines":
      return api.paste({ text: action.text, expected_version, let_stand, override, fill_passes: action.fill_passes });
    case "insert":
      return api.insert({ action_id: action.before, action: asAction(action.play), expected_version });
    default:
      return api.act({ ...asAction(action), expected_version, let_stand, override });
  }
}

/** The rule sheet is fetched only if the one from before no longer fits. */
export async function seenWith(state: State, before: Seen | null, terms: Terms = {}): Promise<Seen> {
  const players = Math.min(16, Math.max(2, state.seats.length));
  const isSame = before?.state.rules === state.rules && before.players === players;
  return { state, players, rules: isSame ? before.rules : await ruleSheet(state.rules, players, terms) };
}
