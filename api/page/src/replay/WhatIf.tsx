// Trying other plays from a moment of the replay. The server judges each, and nothing is stored unless it is kept.
import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { chooseName } from "../game/Players";
import { Keypad, NO_CHOICE } from "../keypad/Keypad";
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Header } from "../parts/Screen";
import { openSheet } from "../parts/Sheet";
import { useBackToClose } from "../phone/backButton";
import { ruleSheet } from "../wire/game";
import type { Action, Schemas } from "../wire/types";
import { words } from "../words";
import { Hands, OnThePile } from "./Board";
import { NoteSheet } from "./Notes";
import type { Study } from "./ReplayScreen";

const say = words.whatIf;

export function WhatIf({ study, onClose }: { study: Study; onClose: () => void }) {
  const { api, viewing, state } = study;
  const { action_id, seats } = viewing.frame;
  const start = useLoaded(() =>
    Promise.all([ruleSheet(viewing.round.rules, seats.length), api.variation({ action_id, variation: [] })]),
  );
  const [tried, setTried] = useState<{ line: Action[]; outcome?: Schemas["Variation"] }>({ line: [] });
  const choice = useSignal(NO_CHOICE);
  useBackToClose(onClose);
  const { line } = tried;
  const [rules, untouched] = start.value ?? [];
  const outcome = tried.outcome ?? untouched;
  const frame = outcome?.frames.at(-1);
  const { colours } = viewing;

  const play = async (variation: Action[]) => {
    choice.value = NO_CHOICE;
    setTried({ line: variation, outcome: await api.variation({ action_id, variation }) });
  };
  const add = (turn: { type: "pass" } | { type: "play"; cards: string[] }) => {
    const by = (player: string) => play([...line, { ...turn, player }]);
    return frame?.turn ? by(frame.turn) : chooseName(say.whoPlays, Object.keys(frame?.counts ?? {}), colours, by);
  };
  const keepLine = () =>
    openSheet(
      <NoteSheet
        study={study}
        title={say.keepTitle}
        onSave={(written) => api.addNote({ ...written, action_id, variation: line }).then(onClose)}
      />,
    );
  return (
    <div class="game playing">
      <Header title={say.title} subtitle={say.hint}>
        <Button look="bare" onTap={onClose}>
          {words.close}
        </Button>
      </Header>
      {rules && outcome && frame ? (
        <main class="play">
          <div class="board">
            <Hands frame={frame} seat={viewing.seat.value} colours={colours} />
            <OnThePile frame={frame} line={(line.length > 0 && frame.findings[0]?.message) || viewing.lineOf(frame)} />
          </div>
          <div class="pad">
            <Keypad
              layout={rules.keypad}
              choice={choice}
              keys={outcome.keys ?? { shape: outcome.shape, lit: {} }}
              prompt={<b>{outcome.finish.length ? say.finish(outcome.finish) : say.turn(frame.turn)}</b>}
              onPlay={({ cards }) => add({ type: "play", cards })}
            />
            <div class="actions">
              <Button disabled={!line.length} onTap={() => play(line.slice(0, -1))}>
                {words.table.undo}
              </Button>
              {state.you.role !== "spectator" && (
                <Button disabled={!line.length} onTap={keepLine}>
                  {say.keep}
                </Button>
              )}
              <Button look="main" onTap={() => add({ type: "pass" })}>
                {words.table.pass}
              </Button>
            </div>
          </div>
        </main>
      ) : (
        <main class="page">
          <Waiting on={start} />
        </main>
      )}
    </div>
  );
}
