// The seats round the table, and the pile. It draws a plain state, for recording, replays, what-ifs and the TV alike.
import type { ComponentChildren } from "preact";
import type { Happening, Play, Seat, TableState } from "../wire/types";
import { words } from "../words";
import { Avatar, type Colours, Name } from "./Avatar";
import { Button, classes } from "./Button";
import { Cards, withPips } from "./Cards";
import { Icon } from "./Icon";

const SIDES = ["bottom", "left", "top", "right"] as const;
type Side = (typeof SIDES)[number];

interface Props {
  table: Pick<TableState, "seats" | "turn" | "pile" | "reversed" | "turned" | "lock">;
  colours: Colours;
  moment: number; // changes with each action, and so starts its movement
  happened?: Happening[];
  justPassed?: string[];
  wonPile?: Play[]; // shown faded, once its trick is over
  remark?: string | null;
  nearest?: string | null; // who sits at the bottom
  picked?: string | null;
  withOwnPhone?: string[];
  mayTap?: (name: string) => boolean;
  onSeat?: (name: string) => void;
  onPile?: (back: number) => void; // so many plays back from the top one
  children?: ComponentChildren; // in place of the pile
}

export const presumedPassers = (happened: Happening[]) =>
  happened.flatMap(({ type, player, presumed }) => (type === "passed" && presumed ? [player] : []));

/** Clockwise from the bottom. Each side has a row or column of its own, so no seat can cover another or the pile. */
function seatsBySide(seats: Seat[], nearest?: string | null): Record<Side, Seat[]> {
  const first = Math.max(
    0,
    seats.findIndex((seat) => seat.name === nearest),
  );
  const waiting = [...seats.slice(first), ...seats.slice(0, first)];
  const beside = seats.length > 12 ? 2 : seats.length > 3 ? 1 : 0;
  const bottom = Math.floor((seats.length - 2 * beside) / 2);
  return {
    bottom: waiting.splice(0, bottom),
    left: waiting.splice(0, beside),
    top: waiting.splice(0, waiting.length - beside),
    right: waiting,
  };
}

/** In letters, on the narrowest phone. */
const roomForName = (crowd: string, side: Side, beside: number) =>
  crowd === "roomy" && (side === "top" || side === "bottom") && beside < 3 ? 9 : 6.4;

export function Table(props: Props) {
  const { table, nearest, children } = props;
  const sides = seatsBySide(table.seats, nearest);
  const sideOf = (name?: string) => SIDES.find((side) => sides[side].some((seat) => seat.name === name));
  const crowd = table.seats.length > 8 ? "packed" : table.seats.length > 6 ? "full" : "roomy";
  return (
    <div class={`felt ${crowd}`}>
      <div class="ring">
        {SIDES.map((side) => (
          <div key={side} class={`side ${side}`}>
            {sides[side].map((seat) => (
              <SeatChip key={seat.name} seat={seat} room={roomForName(crowd, side, sides[side].length)} {...props} />
            ))}
          </div>
        ))}
        <div class="middle">{children || <Pile {...props} sideOf={sideOf} />}</div>
      </div>
    </div>
  );
}

function SeatChip({
  seat,
  table,
  colours,
  room,
  happened = [],
  justPassed = [],
  picked,
  withOwnPhone,
  mayTap,
  onSeat,
}: Props & { seat: Seat; room: number }) {
  const { name } = seat;
  const event = happened.find((each) => each.player === name && ["skipped", "trick_won"].includes(each.type));
  const isDue = name === table.turn;
  const hasJustPassed = justPassed.includes(name);
  const passed = seat.passed || hasJustPassed;
  const pass_presumed = seat.pass_presumed || (hasJustPassed && presumedPassers(happened).includes(name));
  const isIdle = seat.out || passed || seat.skipped;
  const look = classes("seat", isDue ? "due" : isIdle && "idle", pass_presumed && "presumed", event?.type);
  const content = (
    <>
      <Avatar name={name} colours={colours} />
      <span class="about">
        <b>
          {withOwnPhone?.includes(name) && (
            <span role="img" aria-label={words.table.ownPhone}>
              <Icon name="phone" />
            </span>
          )}
          <Name name={name} colours={colours} room={room} />
        </b>
        <small>{words.table.seatStatus({ ...seat, passed, pass_presumed }, room < 9)}</small>
      </span>
    </>
  );
  if (!onSeat || !mayTap?.(name)) {
    return (
      <div class={look} data-seat={name} title={seat.title}>
        {content}
      </div>
    );
  }
  return (
    <Button
      look={classes(look, colours(name))}
      data-seat={name}
      title={seat.title}
      aria-pressed={name === picked}
      data-quick
      onTap={() => onSeat(name)}
    >
      {content}
    </Button>
  );
}

function Pile({
  table,
  moment,
  happened = [],
  wonPile = [],
  remark,
  onPile,
  sideOf,
}: Props & { sideOf: (name?: string) => Side | undefined }) {
  const isWon = !table.pile.length;
  const plays = isWon ? wonPile : table.pile;
  const [top, under] = [plays.at(-1), plays.at(-2)];
  const news = words.table.news(happened, table.seats);
  const standing = [
    table.reversed && words.table.reversed,
    table.turned && words.table.turned,
    table.lock && words.table.lock(withPips(table.lock)),
  ];
  const isPresumedLead = happened.some((each) => each.type === "trick_won" && each.presumed);
  const whose = !isWon && top && (isPresumedLead ? words.table.leadsAfterPasses(top.player) : top.player);
  const caption = [news ?? whose, remark].filter(Boolean).join(" · ");
  const cards = top && (
    <>
      {under && (
        <span class="under" aria-hidden="true">
          <Cards cards={under.cards} />
        </span>
      )}
      <span key={`${plays.length} ${top.player} ${top.cards}`} class={`top from-${sideOf(top.player) ?? "bottom"}`}>
        <Cards cards={top.cards} />
      </span>
    </>
  );
  const look = classes("pile", isWon && "won");
  const tapped = (event: Event) => onPile?.((event.target as Element).closest(".under") ? 1 : 0);
  return (
    <>
      {cards && onPile && (
        <button type="button" class={look} title={words.pile.title} onClick={tapped}>
          {cards}
        </button>
      )}
      {cards && !onPile && <div class={look}>{cards}</div>}
      <p key={news ? moment : "quiet"} class={classes("caption", news && "news")}>
        {caption}
      </p>
      <p class="caption standing">{standing.filter(Boolean).join(" · ")}</p>
    </>
  );
}
