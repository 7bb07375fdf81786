// What to do with a tap that could not be stored.
import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { pretty } from "../parts/Cards";
import { askFirst, closing, openSheet, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import { asAction, lineOf, type Queue, type TapAction } from "../session/taps";
import type { Refusal } from "../wire/refusal";
import { UNREMEMBERED } from "../wire/types";
import { words } from "../words";
import { contest } from "./DisputeSheet";
import { OurRuleSheet } from "./OurRuleSheet";
import { QueueSheet } from "./QueueSheet";
import { RecordSheet } from "./RecordSheet";
import { placedSoFar, ResultSheet } from "./ResultSheet";
import { SaySheet } from "./SaySheet";
import { SideBySide } from "./SideBySide";

const say = words.stopped;

interface Stop {
  game: Session;
  action: TapAction;
  refusal: Refusal;
  after?: number; // the last action that stood when it was refused
}

const dropFirst = (queue: Queue) => queue.taps.shift();
const markFirst = (terms: Partial<TapAction>) => (queue: Queue) => Object.assign(queue.taps[0]?.action ?? {}, terms);
const resolving = (game: Session, change?: (queue: Queue) => unknown) => closing(() => game.resolve(change));

/** Sends the tap again, as a follow to whatever the record now ends with. */
const tryFromHere = (game: Session) =>
  closing(async () => {
    await game.refresh();
    game.resolve((queue) => Object.assign(queue, { version: game.state.version }));
  });

export function StoppedSheet({ game }: { game: Session }) {
  const [stop] = useState({ game, action: game.taps[0]?.action, ...game.stopped.value });
  if (!stop.action || !stop.refusal) return null;
  const props = stop as Stop;
  const { code, rule } = stop.refusal.problem;
  if (!game.writes) return <HandedOver {...props} />;
  if (code === "version_conflict") return <MovedOn {...props} />;
  if (code === "seat_taken") return <SeatTaken {...props} />;
  if (code === "not_recording") return <NotRecording {...props} />;
  if (code === "record_mismatch" && stop.action.type === "result")
    return <WhichOrder {...props} places={stop.action.places} />;
  return rule ? <AgainstTheRules {...props} /> : <Unreadable {...props} />;
}

function Tapped({ action }: { action: TapAction }) {
  return <p class="line">{action.type === "undo" ? say.undoOf(pretty(action.meant ?? "")) : pretty(lineOf(action))}</p>;
}

function Behind({ game }: { game: Session }) {
  const behind = game.taps.length - 1;
  if (behind < 1) return null;
  const discard = () => askFirst(say.discardAll(behind + 1), () => game.resolve((queue) => queue.taps.splice(0)));
  return (
    <>
      <p class="soft">{say.behind(behind)}</p>
      <div class="halves">
        <Button onTap={() => openSheet(<QueueSheet game={game} />)}>{say.copyOut}</Button>
        <Button onTap={discard}>{say.discardThem}</Button>
      </div>
    </>
  );
}

function Discard({ game, label = say.discard }: { game: Session; label?: string }) {
  return (
    <Button look="main" onTap={resolving(game, dropFirst)}>
      {label}
    </Button>
  );
}

function HandedOver({ game, action }: Stop) {
  const actions = (
    <>
      <Button onTap={resolving(game, (queue) => queue.taps.splice(0))}>{say.discardThem}</Button>
      <Button look="main" onTap={() => openSheet(<QueueSheet game={game} />)}>
        {say.copyOut}
      </Button>
    </>
  );
  return (
    <Sheet title={say.handedOver} actions={actions}>
      <p>{say.onlyWatches}</p>
      <Tapped action={action} />
    </Sheet>
  );
}

function MovedOn({ game, action }: Stop) {
  const actions = (
    <>
      {action.type !== "undo" && <Button onTap={tryFromHere(game)}>{say.recordAnyway}</Button>}
      <Discard game={game} />
    </>
  );
  return (
    <Sheet title={say.movedOn} actions={actions}>
      <p>{say.gotInFirst(pretty(game.state.last?.text ?? ""))}</p>
      <Tapped action={action} />
      {action.type === "undo" && <p class="soft">{say.undoWouldDiffer}</p>}
      <Behind game={game} />
    </Sheet>
  );
}

function SeatTaken({ game, action, refusal }: Stop) {
  const { seats } = game.state.recorders;
  const named = "player" in action && action.player ? [action.player] : Object.keys(seats);
  const theirs = game.isHost && action.type !== "undo" ? named.filter((name) => seats[name] === "elsewhere") : [];
  const takeBack = (name: string) => closing(() => game.handBack(name).then(() => game.resolve()));
  const actions = (
    <>
      <Button onTap={resolving(game, markFirst({ override: true }))}>{say.doItHere}</Button>
      <Discard game={game} label={say.leaveToThem} />
    </>
  );
  return (
    <Sheet title={refusal.message} actions={actions}>
      <Tapped action={action} />
      <p class="soft">{say.mayBeTwice}</p>
      {theirs.map((name) => (
        <Button key={name} onTap={takeBack(name)}>
          {words.recorders.takeBack(name)}
        </Button>
      ))}
      <Behind game={game} />
    </Sheet>
  );
}

function NotRecording({ game, action }: Stop) {
  const actions = (
    <>
      <Button onTap={closing(() => game.takeUp().then(() => game.resolve()))}>{say.takeOverAndRecord}</Button>
      <Discard game={game} />
    </>
  );
  return (
    <Sheet title={say.anotherRecords} actions={actions}>
      <Tapped action={action} />
      <Behind game={game} />
    </Sheet>
  );
}

function Unreadable({ game, action, refusal }: Stop) {
  const reword = (text: string) => {
    game.resolve(dropFirst);
    openSheet(<SaySheet game={game} start={text} />);
  };
  const isStorageTrouble = refusal.problem.status === 507; // then nothing is wrong with the tap
  const actions = isStorageTrouble ? (
    <>
      <Button onTap={resolving(game, dropFirst)}>{say.discard}</Button>
      <Button look="main" onTap={resolving(game)}>
        {words.tryAgain}
      </Button>
    </>
  ) : (
    <>
      {action.type === "lines" && game.taps.length === 1 ? (
        <Button onTap={() => reword(action.text)}>{say.reword}</Button>
      ) : (
        <Button onTap={resolving(game)}>{words.tryAgain}</Button>
      )}
      <Discard game={game} />
    </>
  );
  return (
    <Sheet title={say.notRecorded} actions={actions}>
      <Tapped action={action} />
      <p>{refusal.message}</p>
      <Behind game={game} />
    </Sheet>
  );
}

/** If the table's order is right, those whom the record has out too soon are first counted back in. */
function WhichOrder({ game, places }: Stop & { places: string[] }) {
  const { state } = game;
  const recorded = state.result?.finish ?? placedSoFar(state);
  const agreed = recorded.findIndex((name, at) => ![name, UNREMEMBERED].includes(places[at] ?? ""));
  const stand = recorded.slice(0, agreed < 0 ? undefined : agreed);
  const outTooSoon = state.seats.filter((seat) => seat.out && !seat.count && !stand.includes(seat.name));
  const overrule = (queue: Queue) => {
    const counts = outTooSoon.map(({ name }): TapAction => ({ type: "count", player: name, left: null }));
    queue.taps.unshift(
      ...counts.map((action) => ({
        id: `${queue.taps[0]?.id}-${lineOf(action).length}-${counts.indexOf(action)}`,
        action,
      })),
    );
  };
  const keepRecord = () => {
    game.resolve(dropFirst);
    if (state.phase === "play") openSheet(<ResultSheet game={game} />);
    else game.tap({ type: "result", places: recorded });
  };
  const actions = (
    <>
      <Button onTap={closing(keepRecord)}>{say.recordIsRight}</Button>
      {outTooSoon.length > 0 && (
        <Button look="main" onTap={resolving(game, overrule)}>
          {say.orderIsRight}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={say.whichOrder} actions={actions}>
      <small>{say.recordHas}</small>
      <p class="line">
        {say.recordedOrder(
          recorded,
          state.bottom.filter((name) => !recorded.includes(name)),
        )}
      </p>
      <small>{say.youGave}</small>
      <p class="line">{words.inPlaces(places)}</p>
    </Sheet>
  );
}

function AgainstTheRules({ game, action, refusal, after }: Stop) {
  const { code, message, rule_text, inferred, rests_on } = refusal.problem;
  const isOnlyTap = game.taps.length === 1 && game.isInStep;
  const isTurn = action.type === "play" || action.type === "pass";
  const isOneLine = action.type !== "lines" || !action.text.includes("\n");
  const instead = (act: () => unknown) => () => {
    game.resolve(dropFirst);
    return act();
  };
  const ourRule = (
    <OurRuleSheet
      game={game}
      about={action.type === "lines" ? { line: action.text } : { action: asAction(action) }}
      version={game.queue.version}
      onAdopted={(version) => game.resolve((queue) => Object.assign(queue, { version: version ?? queue.version }))}
      onBack={() => openSheet(<StoppedSheet game={game} />)}
    />
  );
  const actions = (
    <>
      {isOneLine && game.isInStep && <Button onTap={() => openSheet(ourRule)}>{words.ourRule.open}</Button>}
      {isTurn && isOnlyTap && (
        <Button onTap={instead(() => contest(game, { action: asAction(action), action_id: after }))}>
          {say.contest}
        </Button>
      )}
      <Button onTap={resolving(game, markFirst({ let_stand: true }))}>{words.dispute.letItStand}</Button>
      <Discard game={game} label={say.takeItBack} />
    </>
  );
  const fix = () => openSheet(<RecordSheet game={game} round={game.state.round} only={rests_on} />);
  return (
    <Sheet title={inferred ? say.doesNotFit : words.finding(code)} tone="verdict irregular" actions={actions}>
      <p class="lead">{message}</p>
      {action.type === "play" && (
        <SideBySide top={game.state.pile.at(-1)} play={{ player: action.player ?? "", cards: action.cards }} />
      )}
      {action.type === "lines" && <Tapped action={action} />}
      <p class="soft">{rule_text}</p>
      {code === "not_your_turn" && game.state.last?.action_id !== after && (
        <Button onTap={tryFromHere(game)}>{say.caughtUp}</Button>
      )}
      {inferred && isOnlyTap && <Button onTap={instead(fix)}>{say.fixEarlier}</Button>}
      <Behind game={game} />
    </Sheet>
  );
}
