// The viewer, with notes, what-ifs and the endgame.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ShareSheet } from "../game/ShareSheet";
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Header } from "../parts/Screen";
import { openSheet } from "../parts/Sheet";
import { isAlone, pageUrl } from "../phone/home";
import { address, rewriteAddress } from "../route";
import { type GameApi, gameApi } from "../wire/game";
import type { Note, Schemas, State } from "../wire/types";
import { words } from "../words";
import { EndgameRemark, EndgameSheet } from "./Endgame";
import { addNote, editNote } from "./Notes";
import { Viewer } from "./Viewer";
import { Viewing } from "./Viewing";
import { WhatIf } from "./WhatIf";

const say = words.replay;
const SETTLING = 200; // milliseconds: Safari allows only so many changes of address a minute

export interface Study {
  api: GameApi;
  state: State;
  viewing: Viewing;
}

async function openStudy(api: GameApi, query: URLSearchParams): Promise<Study> {
  const state = await api.state();
  const framesOf = async ({ action_id, variation }: Note) =>
    (await api.variation({ action_id, variation: variation as Schemas["Action"][] })).frames.slice(1);
  const viewing = new Viewing({ round: api.replay, framesOf });
  const seat = query.get("as") ?? "";
  if (Object.hasOwn(state.scores, seat)) viewing.seat.value = seat;
  const round = Math.min(state.round, Math.max(1, Math.floor(Number(query.get("round"))) || 1));
  if (state.round) await viewing.open(round, Number(query.get("at")));
  return { api, state, viewing };
}

export function ReplayScreen({ id, query }: { id: string; query: URLSearchParams }) {
  const api = useMemo(() => gameApi(id), [id]);
  const loaded = useLoaded(() => openStudy(api, query));
  if (loaded.value?.state.round) return <Replaying study={loaded.value} />;
  return (
    <>
      <Header title={say.open} back="#/" />
      <main class="page">
        {loaded.value ? <p>{say.nothingYet}</p> : <Waiting on={loaded} />}
        {loaded.value && (
          <a class="main" href={`#/game/${id}`}>
            {say.toTable}
          </a>
        )}
      </main>
    </>
  );
}

function Replaying({ study }: { study: Study }) {
  const { state, viewing } = study;
  const [isTrying, setTrying] = useState(false);
  const [endgames, setEndgames] = useState<Record<number, Schemas["Endgame"]>>({});
  const { round } = viewing.round;
  const path = `replay/${state.id}`;
  const moment = { round, at: viewing.frame.action_id, as: viewing.seat.value };
  useEffect(() => {
    const waiting = setTimeout(() => viewing.whatIf.value || rewriteAddress(path, moment), SETTLING);
    return () => clearTimeout(waiting);
  });
  if (isTrying) return <WhatIf study={study} onClose={() => setTrying(false)} />;
  const share = (
    <Button
      look="bare"
      onTap={() =>
        openSheet(<ShareSheet id={state.id} moment={isAlone ? undefined : pageUrl() + address(path, moment)} />)
      }
    >
      {words.share.title}
    </Button>
  );
  const onFound = (found: Schemas["Endgame"]) => setEndgames({ ...endgames, [round]: found });
  const tools = (
    <>
      {state.you.role !== "spectator" && <Button onTap={() => addNote(study)}>{words.notes.add}</Button>}
      <Button onTap={() => setTrying(true)}>{words.whatIf.title}</Button>
      <Button onTap={() => openSheet(<EndgameSheet study={study} known={endgames[round]} onFound={onFound} />)}>
        {words.endgame.title}
      </Button>
    </>
  );
  const noteTools = (note: Note) =>
    note.yours && (
      <Button look="plain small" onTap={() => editNote(study, note)}>
        {words.notes.edit}
      </Button>
    );
  return (
    <Viewer
      viewing={viewing}
      title={state.title}
      back={`#/game/${state.id}`}
      share={share}
      tools={tools}
      noteTools={noteTools}
      remarkOn={(frame) => (
        <EndgameRemark endgame={endgames[round]} frame={frame} isCurrent={frame === viewing.frame} />
      )}
    />
  );
}
