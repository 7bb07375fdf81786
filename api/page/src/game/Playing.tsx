// A round in play: the table, and under it the keypad.
import { useSignal } from "@preact/signals";
import { Keypad, NO_CHOICE } from "../keypad/Keypad";
import { Avatar, Name } from "../parts/Avatar";
import { Button, classes } from "../parts/Button";
import { Cards } from "../parts/Cards";
import { useLingering } from "../parts/lingering";
import { openSheet } from "../parts/Sheet";
import { Table } from "../parts/Table";
import type { Session } from "../session/Session";
import { words } from "../words";
import { contestLastPlay } from "./DisputeSheet";
import { Handover } from "./ExchangeSheet";
import { openJudge } from "./JudgeSheet";
import { useKeyboard } from "./keyboard";
import { middleOf } from "./Middle";
import { PileSheet } from "./PileSheet";
import { coloursIn } from "./Players";
import { Prompt, Tip } from "./Prompt";
import { OfferToRecord } from "./Recorders";
import { SaySheet } from "./SaySheet";
import { keysOf, recordPass, recordPlay, whoseTurn } from "./turns";

export function Playing({ game }: { game: Session }) {
  const tappedSeat = useSignal<string | null>(null);
  const choice = useSignal(NO_CHOICE);
  const { state, taps } = game;
  const me = state.you.player;
  const picked = state.players.find((name) => name === tappedSeat.value) ?? null;
  const isJudged = !taps.length || !!game.stopped.value;
  const table = isJudged ? state : { ...state, ...game.foreseen };
  const due = useLingering(isJudged ? state.turn : whoseTurn(game), isJudged || game.isNotepad);
  const keys = useLingering(keysOf(game, game.onlySeat ?? picked ?? whoseTurn(game)), !taps.length || game.isNotepad);
  useKeyboard(game);

  /** A seat, size or suit is chosen for one play, and whatever comes instead of that play ends the choice. */
  const afresh = () => {
    tappedSeat.value = null;
    choice.value = NO_CHOICE;
  };
  const andAfresh = (act: () => void) => () => {
    act();
    afresh();
  };
  const tapSeat = (name: string) => {
    if (picked) choice.value = NO_CHOICE; // the first seat only says whose the chosen size or suit is
    tappedSeat.value = name === picked ? null : name;
  };
  const isElsewhere = state.recorders.seats[picked ?? due ?? ""] === "elsewhere";
  const prompt = <Prompt game={game} due={due} picked={picked} isElsewhere={isElsewhere} />;
  const contest = (look: string) => (
    <Handover game={game} look={look}>
      <Button look={look} onTap={() => (state.last_play || taps.length ? contestLastPlay(game) : openJudge(game))}>
        {words.table.contest}
      </Button>
    </Handover>
  );
  return (
    <main class="play">
      <Table
        table={{ ...table, turn: due }}
        colours={coloursIn(game)}
        moment={state.version}
        happened={isJudged ? state.happened : []}
        justPassed={isJudged ? state.just_passed : []}
        wonPile={isJudged ? state.won_pile : []}
        remark={state.untracked ? words.table.untracked : isJudged ? state.drinks : null}
        nearest={me}
        picked={picked}
        withOwnPhone={Object.keys(state.recorders.seats)}
        mayTap={(name) => game.hasTable || name === me}
        onSeat={tapSeat}
        onPile={game.records ? (back) => openSheet(<PileSheet game={game} back={back} />) : undefined}
      >
        {middleOf(game, picked, afresh)}
      </Table>
      {!game.writes && <Scores game={game} />}
      <OwnHand game={game} />
      {game.records ? (
        <div class={classes("pad", isElsewhere && !taps.length && "elsewhere")}>
          {game.hasTable && <Tip />}
          <Keypad
            layout={game.rules.keypad}
            choice={choice}
            keys={keys}
            keysOf={(seat) => keysOf(game, game.onlySeat ?? seat ?? picked ?? whoseTurn(game))}
            drags={game.hasTable}
            prompt={prompt}
            onPlay={(press, seat) => {
              recordPlay(game, press, seat ?? picked);
              afresh();
            }}
            onSay={() => openSheet(<SaySheet game={game} />)}
          />
          <div class="actions">
            <Button data-quick data-key="undo" onTap={andAfresh(() => game.undo())}>
              {words.table.undo}
            </Button>
            {contest("plain")}
            {game.hasTable && (
              <Button data-quick data-key="all" onTap={andAfresh(() => game.tap({ type: "pass_all" }))}>
                {words.table.allPass}
              </Button>
            )}
            <Button look="main" data-quick data-key="pass" onTap={andAfresh(() => recordPass(game, picked))}>
              {isJudged && state.asks === "own_play" ? words.table.takeTrick : words.table.pass}
            </Button>
          </div>
        </div>
      ) : (
        <div class="pad watching">
          <div class="asking">
            <p class="prompt grow" role="status">
              {prompt}
            </p>
            {game.writes && contest("plain small")}
          </div>
          <OfferToRecord game={game} />
        </div>
      )}
    </main>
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
  const { scores, season_points } = game.state;
  const colours = coloursIn(game);
  const ranked = Object.entries(scores).sort(([, one], [, other]) => other - one);
  return (
    <ul class="scores" aria-label={words.between.scores}>
      {ranked.map(([name, score]) => (
        <li key={name}>
          <Avatar name={name} colours={colours} />
          <Name name={name} colours={colours} room={16} />
          <b>{words.number(score)}</b>
          {season_points && <small>{words.between.inSeason(season_points[name] ?? 0)}</small>}
        </li>
      ))}
      {season_points && (
        <li>
          <small>{words.between.inBrackets}</small>
        </li>
      )}
    </ul>
  );
}
