// Between rounds: titles, points, who deals and who owes what.
import { useState } from "preact/hooks";
import { startAgain } from "../home/games";
import { Avatar, Name } from "../parts/Avatar";
import { Button, classes, Row } from "../parts/Button";
import { Icon } from "../parts/Icon";
import { useLoaded } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { askFirst, openSheet } from "../parts/Sheet";
import { keep, recall } from "../phone/storage";
import { mayStartGames } from "../phone/tokens";
import { address } from "../route";
import type { Session } from "../session/Session";
import { Awards, ScoreSheet, useWholeStory } from "../story/Story";
import { gameApi } from "../wire/game";
import { type Schemas, UNREMEMBERED } from "../wire/types";
import { words } from "../words";
import { FoulInDoubt, mayAnswerForFoul } from "./Middle";
import { coloursIn, PlayersSheet, SeatsSheet } from "./Players";
import { OfferToRecord } from "./Recorders";
import { ResultSheet } from "./ResultSheet";
import { ShareSheet } from "./ShareSheet";

const say = words.between;

type NextRound = Schemas["NextRound"];

export function Between({ game }: { game: Session }) {
  const { state } = game;
  return (
    <main class="between">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="page" tabIndex={0}>
        <h2 key={state.round} class="headline">
          {(state.result || state.winners.length > 0) && <Icon name="crown" />}
          {say.headline(state)}
        </h2>
        {state.result && state.phase !== "over" && <Remark game={game} />}
        <Standing game={game} />
        <Doubt game={game} />
        {state.next && <Next game={game} next={state.next} />}
        {state.phase === "over" && <NightsStory game={game} />}
        {state.round > 0 && (
          <a class="plain" href={address(`replay/${game.id}`, { round: state.round })}>
            {words.replay.open}
          </a>
        )}
      </div>
      <div class="foot">
        {state.next ? <Dealing game={game} next={state.next} /> : <AtTheEnd game={game} />}
        {!game.records && state.phase !== "over" && <OfferToRecord game={game} />}
      </div>
    </main>
  );
}

function Undo({ game }: { game: Session }) {
  return game.records && game.state.undo ? <Button onTap={() => game.undo()}>{words.table.undo}</Button> : null;
}

/** Its room is kept while it is fetched, so that nothing moves under a thumb. */
function Remark({ game }: { game: Session }) {
  const { round, result } = game.state;
  const story = useLoaded(gameApi(game.id).story, [round, `${result?.finish}`, game.taps.length === 0]).value;
  const told = story?.rounds.find((each) => each.number === round && `${each.finish}` === `${result?.finish}`);
  return <p class="remark">{told?.remark}</p>;
}

function NightsStory({ game }: { game: Session }) {
  const story = useWholeStory(gameApi(game.id), game.state.version).value;
  const replay = `replay/${game.id}`;
  if (!story?.rounds.length) return null;
  return (
    <>
      <Awards story={story} replay={replay} />
      <ScoreSheet story={story} replay={replay} />
    </>
  );
}

function AtTheEnd({ game }: { game: Session }) {
  if (game.state.phase !== "over") return <Undo game={game} />;
  const again = async () => startAgain(await gameApi(game.id).summary());
  return (
    <div class="answers">
      <Undo game={game} />
      <Button onTap={() => openSheet(<ShareSheet id={game.id} />)}>{words.share.title}</Button>
      {mayStartGames() && (
        <Button look="main" onTap={again}>
          {words.home.sameAgain}
        </Button>
      )}
    </div>
  );
}

function Standing({ game }: { game: Session }) {
  const { result, scores, you, counts, players, phase, seats, season_points, season_gains } = game.state;
  const byScore = Object.keys(scores).sort((one, other) => (scores[other] ?? 0) - (scores[one] ?? 0));
  const finish = result?.finish ?? [];
  const unplaced = Object.keys(counts).filter((name) => !finish.includes(name));
  const byPlace = finish.flatMap((name) => (name === UNREMEMBERED ? unplaced : [name]));
  const names = phase === "over" ? byScore : [...new Set([...byPlace, ...players])];
  const hasScores = !!result || phase === "over";
  const placeByScore = (name: string) => byScore.findIndex((other) => scores[other] === scores[name]) + 1;
  const reopen = (player: string) =>
    askFirst(say.reopen(player), () => game.tap({ type: "count", player, left: null }));
  return (
    <ol class={classes("list standing", !!season_points && "in-season")} aria-label={say.scores}>
      {hasScores && season_points && (
        <li class="headings">
          <small class="points">{say.ownPoints}</small>
          <small class="points">{say.seasonPoints}</small>
        </li>
      )}
      {names.map((name, at) => {
        const place = finish.indexOf(name);
        const isForgotten = place < 0 && byPlace.includes(name);
        const seat = result ? seats.find((each) => each.name === name) : undefined;
        const inRound = isForgotten ? UNREMEMBERED : place < 0 ? "" : say.place(place + 1, !!seat?.place_presumed);
        const shown = phase === "over" ? placeByScore(name) : inRound;
        const mayReopen = place >= 0 && counts[name] === 0 && (game.hasTable || name === you.player);
        const content = (
          <>
            {hasScores && <span class="place">{shown}</span>}
            <Avatar name={name} colours={coloursIn(game)} />
            <span class="grow">
              <b>
                <Name name={name} colours={coloursIn(game)} room={14} />
              </b>
              <small>{result?.titles[place]}</small>
              <small class="why">{seat?.why_dropped}</small>
            </span>
            {hasScores && <Points gain={result?.points[place]} total={scores[name]} />}
            {hasScores && season_points && <Points gain={season_gains?.[name]} total={season_points[name]} />}
          </>
        );
        return (
          <li key={name} style={{ "--at": at }}>
            {mayReopen ? (
              <Button look="row" data-seat={name} onTap={() => reopen(name)}>
                {content}
              </Button>
            ) : (
              <div class="row">{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Points({ gain = 0, total = 0 }: { gain?: number; total?: number }) {
  return (
    <span class="points">
      <span class="gain">{words.gain(gain)}</span>
      <b class="total">{words.number(total)}</b>
    </span>
  );
}

function Doubt({ game }: { game: Session }) {
  const { result, result_in_doubt, hands_sealed } = game.state;
  if (!game.hasTable || !result || !(result_in_doubt || hands_sealed)) return null;
  return (
    <div class="panel asks in-sight">
      <p>{result_in_doubt ? say.notAllSeen : say.handsSealed}</p>
      <div class="halves">
        <Button onTap={() => openSheet(<ResultSheet game={game} />)}>{say.orderIsWrong}</Button>
        <Button look="main" onTap={() => game.tap({ type: "result", places: result.finish })}>
          {say.orderIsRight}
        </Button>
      </div>
      {mayAnswerForFoul(game) && <FoulInDoubt game={game} />}
    </div>
  );
}

function Next({ game, next }: { game: Session; next: NextRound }) {
  const colours = coloursIn(game);
  const tributes = next.exchange.filter((_, at) => at % 2 === 0);
  return (
    <Group heading={next.presumed ? say.nextRound : say.next(next.dealer, next.leader)}>
      {tributes.map((tribute, at) => (
        <div key={tribute.player} class="row trade">
          <Avatar name={tribute.player} colours={colours} />
          <Icon name="swap" />
          <Avatar name={tribute.to} colours={colours} />
          <span class="grow">{words.exchange.trade(tribute, next.exchange[2 * at + 1])}</span>
        </div>
      ))}
      {next.presumed && <p class="row soft">{say.presumed}</p>}
      {!next.presumed && (next.moves_seats || !tributes.length) && <p class="row soft">{say.seats(next.seats)}</p>}
    </Group>
  );
}

function Dealing({ game, next }: { game: Session; next: NextRound }) {
  const askedKey = `reseats:${game.id}`;
  const [hasAsked, setAsked] = useState(!!recall(askedKey));
  const answer = (theyMove: boolean) => () => {
    if (!theyMove) game.tap({ type: "set_rules", rules: game.state.next_rules, options: { reseat: "off" } });
    keep(askedKey, true);
    setAsked(true);
  };
  const mayDeal = next.you_may_deal && (game.hasTable || !game.isHost);
  if (mayDeal && next.moves_seats && !next.has_moved_seats && !next.presumed && !hasAsked) {
    return (
      <>
        <p>
          <b>{say.reallyMove}</b>
        </p>
        <div class="answers">
          <Undo game={game} />
          <Button onTap={answer(false)}>{say.stayPut}</Button>
          <Button look="main" onTap={answer(true)}>
            {say.weMove}
          </Button>
        </div>
      </>
    );
  }
  const isDealing = game.taps.length > 0;
  const deal = (seats?: string[], dealer?: string) => game.tap({ type: "deal", round: next.round, seats, dealer });
  const seating = (
    <SeatsSheet
      seats={next.seats}
      dealer={next.dealer}
      colours={coloursIn(game)}
      label={say.deal(next.round)}
      onDone={deal}
    />
  );
  const players = (
    <PlayersSheet game={game}>
      <Group>
        <Row label={words.players.seats} hint={words.inTurn(next.seats)} onTap={() => openSheet(seating)} />
      </Group>
    </PlayersSheet>
  );
  return (
    <>
      {!game.hasTable && <Undo game={game} />}
      {game.hasTable && (
        <div class="answers">
          <Undo game={game} />
          <Button onTap={() => openSheet(players)}>{words.players.title}</Button>
          <Button disabled={isDealing} onTap={() => openSheet(<ResultSheet game={game} forNextRound />)}>
            {say.justTheResult}
          </Button>
        </div>
      )}
      {mayDeal && (
        <Button look="main" disabled={isDealing} onTap={() => deal()}>
          {say.deal(next.round)}
        </Button>
      )}
    </>
  );
}
