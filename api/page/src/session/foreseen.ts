// The table as it will probably be once the waiting taps are judged, so that a tap shows at once.
// These are guesses for drawing. What is stored goes by the referee's answer.
import { SINGLES } from "../keypad/layout";
import type { Play, Seat, State } from "../wire/types";
import type { Tap } from "./taps";

export interface Foreseen {
  seats: Seat[];
  pile: Play[];
  shape: string; // that follows the pile
  nextSeat: string | null; // after whoever acted last, for a notepad to offer
}

export function foreseen(state: State, taps: Tap[]): Foreseen {
  const start = { seats: state.seats, pile: state.pile, shape: state.shape, nextSeat: state.turn };
  return taps.reduce((table, tap) => afterTap(table, tap, state.turned), start);
}

/** Whoever made the top play can only be leading the next trick. */
export const isLeadBy = (table: Foreseen, player?: string | null) => !!player && player === table.pile.at(-1)?.player;

function afterTap(table: Foreseen, { action, shape }: Tap, isTurned: boolean): Foreseen {
  const cleared = { ...table, pile: [], shape: SINGLES, nextSeat: null };
  switch (action.type) {
    case "play": {
      const { player = "", cards } = action;
      const pile = [...(isLeadBy(table, player) ? [] : table.pile), { player, cards }];
      return { ...table, pile, shape: shape ?? table.shape, nextSeat: seatAfter(table.seats, player, isTurned) };
    }
    case "pass": {
      const seats = table.seats.map((seat) => (seat.name === action.player ? { ...seat, passed: true } : seat));
      return { ...table, seats, nextSeat: seatAfter(seats, action.player, isTurned) };
    }
    case "pass_all":
    case "gap":
      return cleared;
    case "deal":
      return { ...cleared, seats: table.seats.map((seat) => ({ ...seat, out: false, place: null, drop: null })) };
    default:
      return table;
  }
}

function seatAfter(seats: Seat[], player: string | undefined, isTurned: boolean): string | null {
  const names = seats.flatMap((seat) => (seat.out ? [] : [seat.name]));
  return player ? (names.at((names.indexOf(player) + (isTurned ? -1 : 1)) % names.length) ?? null) : null;
}
