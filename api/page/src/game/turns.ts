// From a key or Pass to a tap: whose it is, and what has to wait for the taps before it.
import type { Press } from "../keypad/Keypad";
import { type Keys, SINGLES } from "../keypad/layout";
import { presumedPassers } from "../parts/Table";
import { toast } from "../parts/Toast";
import { keep, recall } from "../phone/storage";
import { isLeadBy } from "../session/foreseen";
import type { Session } from "../session/Session";
import type { Tap, Turn } from "../session/taps";
import { words } from "../words";
import { chooseName, coloursIn } from "./Players";
import { askIfRepeated } from "./Recorders";

const NAMES_SEATS = "names-seats";
const TIME_TO_SEE_IT = 1_500; // milliseconds

/** Whether this phone's recorder has ever given a play to another seat than the one that was due. */
export const namesSeats = () => !!recall(NAMES_SEATS);

/** Nobody's, while taps wait for a referee. A notepad has none, and offers the next seat round the table. */
export function whoseTurn(game: Session): string | null {
  if (!game.taps.length) return game.state.turn;
  return game.isNotepad ? game.foreseen.nextSeat : null;
}

export function keysOf(game: Session, player: string | null): Keys {
  const { keys, shape } = game.state;
  if (!game.taps.length) return player ? (keys[player] ?? { shape, lit: {} }) : { shape };
  const table = game.foreseen;
  return { shape: isLeadBy(table, player) ? SINGLES : table.shape };
}

export function recordPlay(game: Session, { cards, key, shape }: Press, seat: string | null): void {
  const due = whoseTurn(game);
  if (seat && due && seat !== due && !namesSeats()) keep(NAMES_SEATS, true);
  const more = { pressed: key, key: game.taps.length ? key : null, shape };
  record(game, { type: "play", cards, fill_passes: true }, seat, more);
}

/** A player's own pass counts only at their turn: otherwise it may well come after the play that has filled it in. */
export function recordPass(game: Session, seat: string | null): void {
  const { turn, untracked } = game.state;
  const own = game.onlySeat;
  const isNotDue = own && turn && turn !== own && !game.taps.length;
  const overtaken = own || seat ? [] : justPassedOver(game);
  if (isNotDue && game.rules.refereed && !untracked) toast(words.table.passNeedsNoTap);
  else if (overtaken.length) toast(words.table.passWasFilledIn(overtaken));
  else record(game, { type: "pass", fill_passes: !own || !game.taps.length }, seat, {});
}

/** Those whom another phone's play has only just gone past. A tap for whoever is due may have been meant for one. */
function justPassedOver(game: Session): string[] {
  const { recorded_elsewhere, last, happened } = game.state;
  const isAnothers = !game.taps.length && recorded_elsewhere[0]?.action_id === last?.action_id;
  return isAnothers && game.timeSinceChange < TIME_TO_SEE_IT ? presumedPassers(happened) : [];
}

/** A tap with no player waits in the queue, which finds out whose it is, or asks. A notepad has to ask at once. */
function record(game: Session, turn: Turn, seat: string | null, more: Partial<Tap>): void {
  const named = game.onlySeat ?? seat;
  const isUnclear = !named && justPassedOver(game).length > 0;
  const player = isUnclear ? null : (named ?? whoseTurn(game));
  if (!player && game.isNotepad) {
    const names = game.foreseen.seats.flatMap((each) => (each.out ? [] : [each.name]));
    chooseName(words.table.whoWasThat, names, coloursIn(game), (name) => record(game, turn, name, more));
    return;
  }
  const due = !player && !isUnclear;
  const tap = () => game.tap(player ? { ...turn, player } : turn, { ...more, due, named: !!named });
  const mayBeRepeat = player && !seat && !game.taps.length;
  if (!(mayBeRepeat && askIfRepeated(game, turn, player, tap))) tap();
}
