// Which phone records for whom: taking a seat up, handing it back, and handing the recording over.
import { pageUrl } from "./api.js";
import { pretty, rankOf } from "./cards.js";
import { button, h } from "./dom.js";
import { choice, closeSheet, confirmFirst, keep, qrSheet, recall, sheet, toast, unreachable } from "./ui.js";

/** What a phone that records nothing shows in place of the keypad. */
export function offer(game) {
  const { you, recorders } = game.state;
  if (you.role === "spectator") return null;
  if (game.isHost) {
    const takeOver = () => confirmFirst("Record on this phone?", "The other phone stops recording. Taps that it has not sent yet stay on it.", "Take over", () => game.takeUp());
    return h(".offer", h("p", "Another phone is recording this game."), button("", "Record on this phone", takeOver));
  }
  const now = recorders.seats[you.player] ? "Another phone records your plays." : "The host records your plays.";
  return h(".offer", h("p", now), button(".main", "Record my own plays", () => game.takeUp()));
}

/**
 * Asks, and gives true, if a tap may be for something that another phone has recorded already. Passes follow each other
 * all the time, so for those it stops asking once this phone has shown that it meant a pass of its own.
 */
export function askIfRepeated(game, action, player, record) {
  const { recorded_elsewhere, recorders, you } = game.state;
  const [knowsPasses, ranks] = [`passes:${game.name}`, `${(action.cards ?? []).map(rankOf).sort()}`];
  const applies = action.type === "play" || (action.type === "pass" && !recall(knowsPasses));
  const same = applies && recorders.seats[player] !== "elsewhere" && recorded_elsewhere.find((each) => `${each.ranks}` === ranks);
  if (!same) return false;
  const meant = () => (action.type === "pass" && keep(knowsPasses, true), record());
  sheet("Recorded by another phone", h("p", pretty(same.text)),
    h(".two", choice("That is the one", () => {}, ".main"), choice(you.player ? "I did it again" : `${player} did too`, meant)));
  return true;
}

/** For a player who has their seat, or for the host about any seat that a player has. */
export function handBackChoice(game, player) {
  const taken = game.state.recorders.seats[player];
  const isMine = player === game.state.you.player;
  return taken && choice(isMine ? "Hand my seat back" : `Take ${player}'s seat back`, () => game.handBack(player));
}

/** The sheet closes by itself once the new phone has taken over. */
export async function handOverSheet(game) {
  const handover = await game.call("handovers", { page: pageUrl() });
  const waiting = game.queue.taps.length > 0 && h("p.bad", "This phone still has taps to send. Wait for those first.");
  const hint = h("p.soft", "The phone that scans this takes over the recording, and this one stops. The code works once.");
  const shown = qrSheet("Hand over", handover, unreachable(handover), waiting, hint);
  const watch = () => {
    if (shown.isConnected && game.hasTable) return;
    game.watchers.delete(watch);
    if (shown.isConnected) closeSheet(), toast("The other phone is recording now.");
  };
  if (game.hasTable) game.watchers.add(watch);
}
