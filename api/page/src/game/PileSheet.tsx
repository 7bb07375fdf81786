// Puts a play on the pile right: whose it was, or what it was. The trick is then judged again.
import { useSignal } from "@preact/signals";
import { Keypad, NO_CHOICE } from "../keypad/Keypad";
import { SINGLES } from "../keypad/layout";
import { Name } from "../parts/Avatar";
import { Button } from "../parts/Button";
import { Cards, pretty } from "../parts/Cards";
import { closeSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { lineOf } from "../session/taps";
import { type Change, dryRun } from "../wire/game";
import type { Play, Schemas } from "../wire/types";
import { words } from "../words";
import { previewCorrection } from "./ChangeSheet";
import { contest } from "./DisputeSheet";
import { coloursIn } from "./Players";

const say = words.pile;

type OnPile = Schemas["TrickPlay"];

/** `back` counts plays from the top one. */
export function PileSheet({ game, back }: { game: Session; back: number }) {
  const { trick } = game.state;
  const chosen = useSignal(trick.at(-1 - back) ?? trick.at(-1));
  const play = chosen.value;
  const isKnown = !game.taps.length || !!game.stopped.value;
  if (!play || !isKnown) return <Sheet title={say.title}>{say.notJudgedYet}</Sheet>;
  const isThere = (each: OnPile) => each.action_id === play.action_id && lineOfPlay(each) === lineOfPlay(play);
  const colours = coloursIn(game);
  const isLastTap = game.state.undo?.action_id === play.action_id && !game.taps.length;
  const mayChange = (game.isHost || play.player === game.state.you.player) && (game.isInStep || isLastTap);
  const isStale = !trick.some(isThere) && (!game.isInStep || trick.some((each) => each.action_id === play.action_id));
  const actions = !isStale && (
    <>
      {mayChange && <Button onTap={() => putRight(game, play, null)}>{say.takeOut}</Button>}
      {game.isInStep && (
        <Button onTap={() => contest(game, { action_id: play.action_id })}>{words.stopped.contest}</Button>
      )}
    </>
  );
  return (
    <Sheet title={say.title} actions={actions}>
      <div class="trick">
        {trick.map((each) => (
          <Button
            key={each.action_id}
            aria-pressed={isThere(each)}
            onTap={() => {
              chosen.value = each;
            }}
          >
            <Cards cards={each.cards} look="small" />
            <Name name={each.player} colours={colours} room={6} />
          </Button>
        ))}
      </div>
      {mayChange && !isStale && <Changes key={play.action_id} game={game} play={play} />}
      {!mayChange && <p class="soft">{game.isInStep ? say.notYours : say.waitsForHome}</p>}
    </Sheet>
  );
}

function Changes({ game, play }: { game: Session; play: OnPile }) {
  const choice = useSignal(NO_CHOICE);
  const { keypad } = game.rules;
  const size = play.cards.length;
  const isSet = new Set(play.cards.map((card) => card[0])).size === 1 || size < 3;
  const alike = keypad.shapes.filter((shape) => shape.size === size);
  const keys = { shape: (isSet ? alike[0] : alike.at(-1))?.id ?? SINGLES };
  return (
    <>
      {game.isHost && (
        <fieldset>
          <legend>{say.who}</legend>
          <div class="thirds">
            {game.state.seats.map(({ name }) => (
              <Button
                key={name}
                aria-pressed={name === play.player}
                onTap={() => putRight(game, play, { player: name, cards: play.cards })}
              >
                <Name name={name} colours={coloursIn(game)} room={8} />
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <div class="in-sheet">
        <Keypad
          layout={keypad}
          choice={choice}
          keys={keys}
          prompt={<b>{say.what}</b>}
          onPlay={({ cards }) => putRight(game, play, { player: play.player, cards })}
        />
      </div>
    </>
  );
}

const lineOfPlay = ({ player, cards }: Play) => lineOf({ type: "play", player, cards });

/** It asks first only if the change would leave something else against the rules. */
async function putRight(game: Session, was: OnPile, play: Play | null): Promise<void> {
  if (play && lineOfPlay(play) === lineOfPlay(was)) return closeSheet();
  const action = play && { type: "play" as const, ...play, fill_passes: true };
  if (!game.isInStep) {
    closeSheet();
    game.undo();
    if (action) game.tap(action, { named: true });
    return;
  }
  const correction = action ? { op: "replace" as const, action } : { op: "void" as const };
  const change: Change = (terms) => game.api.correct({ ...correction, action_id: was.action_id, ...terms });
  const { findings_added, version } = await dryRun(change);
  if (findings_added.length) return previewCorrection(change);
  await change({ expected_version: version });
  await game.refresh();
  closeSheet();
  toast(play ? say.changed(pretty(lineOfPlay(play))) : say.takenOut(pretty(lineOfPlay(was))));
}
