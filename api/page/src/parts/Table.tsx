// The seats round the table, and the pile. It draws a plain state, for recording, replays, what-ifs and the TV alike.
import type { ComponentChildren } from "preact";
import type { Happening, Play, Seat, TableState } from "../wire/types";
import { words } from "../words";
import { Avatar, type Colours } from "./Avatar";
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
  wonPile?: Play[]; // shown faded, once its trick is over
  remark?: string | null;
  nearest?: string | null; // who sits at the bottom
  picked?: string | null;
  withOwnPhone?: string[];
  mayTap?: (name: string) => boolean;
  onSeat?: (name: string) => void;
  children?: ComponentChildren; // in place of the pile
}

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
              <SeatChip key={seat.name} seat={seat} {...props} />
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
  happened = [],
  picked,
  withOwnPhone,
  mayTap,
  onSeat,
}: Props & { seat: Seat }) {
  const { name } = seat;
  const event = happened.find((each) => each.player === name && ["skipped", "trick_won"].includes(each.type));
  const isDue = name === table.turn;
  const look = classes("seat", isDue && "due", (seat.out || seat.passed || seat.skipped) && "idle", event?.type);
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
          {name}
        </b>
        <small>{words.table.seatStatus(seat, table.seats.length > 6)}</small>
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
  sideOf,
}: Props & { sideOf: (name?: string) => Side | undefined }) {
  const isWon = !table.pile.length;
  const plays = isWon ? wonPile : table.pile;
  const [top, under] = [plays.at(-1), plays.at(-2)];
  const news = words.table.news(happened);
  const standing = [
    table.reversed && words.table.reversed,
    table.turned && words.table.turned,
    table.lock && words.table.lock(withPips(table.lock)),
  ];
  const caption = [news ?? (isWon ? null : top?.player), remark].filter(Boolean).join(" · ");
  return (
    <>
      {top && (
        <div class={classes("pile", isWon && "won")}>
          {under && (
            <div class="under" aria-hidden="true">
              <Cards cards={under.cards} />
            </div>
          )}
          <div key={`${plays.length} ${top.player} ${top.cards}`} class={`top from-${sideOf(top.player)}`}>
            <Cards cards={top.cards} />
          </div>
        </div>
      )}
      <p key={news ? moment : "quiet"} class={classes("caption", news && "news")}>
        {caption}
      </p>
      <p class="caption standing">{standing.filter(Boolean).join(" · ")}</p>
    </>
  );
}
