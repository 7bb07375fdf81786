// A round in play: the table, and under it the keypad.
import { useEffect, useRef, useState } from "preact/hooks";
import { Keypad } from "../keypad/Keypad";
import { Avatar } from "../parts/Avatar";
import { Button, classes } from "../parts/Button";
import { Cards, pretty } from "../parts/Cards";
import { useLingering } from "../parts/lingering";
import { openSheet } from "../parts/Sheet";
import { Table } from "../parts/Table";
import type { Session } from "../session/Session";
import { lineOf, type TapAction } from "../session/taps";
import type { Seat } from "../wire/types";
import { words } from "../words";
import { contestLastPlay } from "./DisputeSheet";
import { ExchangeSheet, nameHandover } from "./ExchangeSheet";
import { chooseName, coloursIn } from "./Players";
import { askIfRepeated, OfferToRecord } from "./Recorders";
import { SaySheet } from "./SaySheet";
import { SeatSheet } from "./SeatSheet";
import { StoppedSheet } from "./StoppedSheet";

const KEYBOARD: Record<string, string> = {
  j: "J",
  q: "Q",
  k: "K",
  a: "A",
  t: "10",
  0: "10",
  p: "pass",
  u: "undo",
  e: "all",
};

type Turn = Extract<TapAction, { type: "play" | "pass" }>;

export function Playing({ game }: { game: Session }) {
  const [picked, setPicked] = useState<string | null>(null); // the seat that was tapped
  const notepadShape = useRef("set1");
  const { state, taps, isNotepad } = game;
  const me = state.you.player;
  const isSettled = !taps.length && !isNotepad;
  const due = isNotepad ? guessWhoIsDue(game) : game.isWaitingForEngine ? null : state.turn;
  const colours = coloursIn(game);
  if (!taps.length) notepadShape.current = state.shape;
  useKeyboard(game);

  /** Records for this phone's own seat, or the tapped one, or whoever is due. */
  function record(turn: Turn, key: string | null = null, seat = picked): void {
    if (game.stopped.value) {
      openSheet(<StoppedSheet game={game} />); // the table on the screen is not the one that this tap would follow
      return;
    }
    const isBehindOthers = game.taps.length > 0 && !game.isNotepad;
    const player = me ?? seat ?? (game.isNotepad ? guessWhoIsDue(game) : isBehindOthers ? null : game.state.turn);
    if (!player && !isBehindOthers) {
      const names = seatsOf(game).flatMap((each) => (each.out ? [] : [each.name]));
      chooseName(words.table.whoWasThat, names, colours, (name) => record(turn, null, name));
      return;
    }
    if (player && !seat && !game.taps.length && askIfRepeated(game, turn, player, () => record(turn, null, player)))
      return;
    setPicked(null);
    game.tap(player ? { ...turn, player } : turn, { due: !player, key: isBehindOthers ? key : null });
  }

  const forEveryone = (act: () => void) => () => {
    setPicked(null);
    act();
  };
  const passAll = () => (game.stopped.value ? openSheet(<StoppedSheet game={game} />) : game.tap({ type: "pass_all" }));
  const actor = me ?? picked ?? due;
  const playsNow = isSettled && actor === state.turn ? state.plays : isSettled && me ? [] : null;
  const plays = useLingering(playsNow, isSettled);
  const isElsewhere = state.recorders.seats[picked ?? due ?? ""] === "elsewhere";
  const prompt = <Prompt game={game} due={due} picked={picked} isElsewhere={isElsewhere} />;
  const contest = game.writes && state.last_play && (
    <Button look="plain small" onTap={() => contestLastPlay(game)}>
      {words.table.contest}
    </Button>
  );
  return (
    <main class="play">
      <Table
        table={{ ...state, seats: seatsOf(game), turn: due }}
        colours={colours}
        moment={state.version}
        happened={state.happened}
        wonPile={state.won_pile}
        remark={state.untracked ? words.table.untracked : state.drinks}
        nearest={me}
        picked={picked}
        withOwnPhone={Object.keys(state.recorders.seats)}
        mayTap={(name) => game.hasTable || name === me}
        onSeat={(name) => setPicked(name === picked ? null : name)}
      >
        {middleOf(game, picked, () => setPicked(null))}
      </Table>
      {!game.writes && <Scores game={game} />}
      <OwnHand game={game} />
      {game.records ? (
        <div class={classes("pad", isElsewhere && isSettled && "elsewhere")}>
          <Keypad
            layout={game.rules.keypad}
            shape={notepadShape.current}
            plays={plays}
            offersShapes={!state.pile.length || !!picked || isNotepad || !game.rules.refereed}
            prompt={prompt}
            beside={<Handovers game={game}>{contest}</Handovers>}
            onPlay={(cards, key, shape) => {
              notepadShape.current = shape;
              record({ type: "play", cards }, key);
            }}
            onSay={() => openSheet(<SaySheet game={game} />)}
          />
          <div class="actions">
            <Button data-key="undo" onTap={forEveryone(() => game.undo())}>
              {words.table.undo}
            </Button>
            {game.isHost && (
              <Button data-key="all" onTap={forEveryone(passAll)}>
                {words.table.allPass}
              </Button>
            )}
            <Button look="main" data-key="pass" onTap={() => record({ type: "pass" })}>
              {isSettled && state.asks === "own_play" ? words.table.takeTrick : words.table.pass}
            </Button>
          </div>
        </div>
      ) : (
        <div class="pad watching">
          <div class="asking">
            <p class="prompt grow" role="status">
              {prompt}
            </p>
            <Handovers game={game}>{contest}</Handovers>
          </div>
          <OfferToRecord game={game} />
        </div>
      )}
    </main>
  );
}

/** Once a deal is queued, nobody is out any more. */
function seatsOf(game: Session): Seat[] {
  const isDealtAgain = game.taps.some((tap) => tap.action.type === "deal");
  return game.state.seats.map((seat) => (isDealtAgain ? { ...seat, out: false, place: null } : seat));
}

/** On a notepad, nothing is judged. The next seat round the table is offered, and a tap on another overrides it. */
function guessWhoIsDue(game: Session): string | null {
  const last = game.taps.at(-1)?.action;
  if (!last) return game.state.turn;
  if ((last.type !== "play" && last.type !== "pass") || !last.player) return null;
  const names = seatsOf(game).flatMap((seat) => (seat.out ? [] : [seat.name]));
  return names.at((names.indexOf(last.player) + (game.state.turned ? -1 : 1)) % names.length) ?? null;
}

function Prompt({
  game,
  due,
  picked,
  isElsewhere,
}: {
  game: Session;
  due: string | null;
  picked: string | null;
  isElsewhere: boolean;
}) {
  const { state } = game;
  const say = words.prompt;
  if (picked) return <b>{say.recordingFor(picked)}</b>;
  if (game.isNotepad && game.hasTable) return <b>{say.notepad(due)}</b>;
  if (game.isWaitingForEngine) return <b>{say.starting(game.queue.isSaved ? game.taps.length : 0)}</b>;
  if (!due) return <b>{say.whoLeads}</b>;
  const who = due === state.you.player ? null : due;
  const where = isElsewhere && <small>{say.elsewhere}</small>;
  const [opening, wanted] = !state.pile.length
    ? ["", say.leads(who)]
    : state.asks === "own_play"
      ? ["", say.ownPlay(who)]
      : state.needs
        ? [say.needs(who), state.needs]
        : ["", say.turn(who)];
  return (
    <>
      {opening}
      <b>{wanted}</b>
      {where}
    </>
  );
}

/** What takes the place of the pile, if anything does. */
function middleOf(game: Session, picked: string | null, used: () => void) {
  const { state, taps } = game;
  if (picked) {
    const count = (left: number | null) => () => {
      used();
      game.tap({ type: "count", player: picked, left });
    };
    return (
      <div class="on-felt">
        <Button onTap={count(0)}>{words.seat.isOut}</Button>
        <Button onTap={count(null)}>{words.seat.stillHasCards}</Button>
        <Button onTap={() => openSheet(<SeatSheet game={game} player={picked} onUsed={used} />)}>
          {words.seat.more}
        </Button>
      </div>
    );
  }
  if ((game.isNotepad || game.isWaitingForEngine) && taps.length) {
    const round = state.round + taps.filter((tap) => tap.action.type === "deal").length + 1;
    return (
      <div class="on-felt">
        <p class="caption">{pretty(lineOf(taps.at(-1)?.action ?? { type: "pass" }))}</p>
        {game.hasTable && game.isNotepad && (
          <Button onTap={() => game.tap({ type: "deal", round })}>{words.table.nextDeal}</Button>
        )}
      </div>
    );
  }
  if (!state.pile.length && handoverToName(game)) {
    return (
      <div class="on-felt">
        <Handovers game={game} />
      </div>
    );
  }
  if (!state.led && state.exchange.length && game.writes) {
    return (
      <div class="on-felt">
        <Button onTap={() => openSheet(<ExchangeSheet game={game} />)}>{words.exchange.open}</Button>
      </div>
    );
  }
  return null;
}

/** Cards that the last play handed on may be named by whoever records for its player. */
function handoverToName(game: Session) {
  const { handovers, you } = game.state;
  return game.taps.length ? undefined : handovers.find(({ player }) => game.hasTable || player === you.player);
}

/** The children, if there is nothing to name. */
function Handovers({ game, children }: { game: Session; children?: preact.ComponentChildren }) {
  const handover = handoverToName(game);
  if (!handover) return <>{children}</>;
  return (
    <Button look="plain small" onTap={() => nameHandover(game, handover)}>
      {words.exchange.nameCards(!handover.to)}
    </Button>
  );
}

function OwnHand({ game }: { game: Session }) {
  const { hands, unplayed, you } = game.state;
  const known = hands[you.player ?? ""];
  const asDealt = !known || known.includes("?") ? unplayed[you.player ?? ""] : undefined;
  const cards = asDealt ?? known;
  if (!cards) return null;
  return (
    <div class="own-hand">
      <Cards cards={cards} look="small" />
      {asDealt && <small>{words.table.asDealt}</small>}
    </div>
  );
}

function Scores({ game }: { game: Session }) {
  const { scores } = game.state;
  const colours = coloursIn(game);
  const ranked = Object.entries(scores).sort(([, one], [, other]) => other - one);
  return (
    <ul class="scores" aria-label={words.between.scores}>
      {ranked.map(([name, score]) => (
        <li key={name}>
          <Avatar name={name} colours={colours} />
          <span class="grow">{name}</span>
          <b>{words.number(score)}</b>
        </li>
      ))}
    </ul>
  );
}

function useKeyboard(game: Session): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog")) return;
      const key = KEYBOARD[event.key] ?? (game.rules.keypad.suited || event.key === "?" ? event.key : "");
      document.querySelector<HTMLElement>(`.pad [data-key="${CSS.escape(key)}"]`)?.click();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [game]);
}
