// What the best play was, once few enough cards are left to try everything.
import { Button, classes, Row } from "../parts/Button";
import { pretty } from "../parts/Cards";
import { useLoaded, Waiting, Working } from "../parts/Loading";
import { Group } from "../parts/Screen";
import { closing, Sheet } from "../parts/Sheet";
import type { Frame, Schemas } from "../wire/types";
import { words } from "../words";
import type { Study } from "./ReplayScreen";

const say = words.endgame;

type Endgame = Schemas["Endgame"];

const verdictOn = (moment: Schemas["Moment"]) => say.verdict(moment, pretty(moment.best_play));

export function EndgameSheet({
  study,
  known,
  onFound,
}: {
  study: Study;
  known?: Endgame;
  onFound: (found: Endgame) => void;
}) {
  const { round } = study.viewing.round;
  const loaded = useLoaded(async () => {
    const found = known ?? (await study.api.endgame(round));
    onFound(found);
    return found;
  });
  const found = loaded.value;
  const first = found?.moments[0];
  const slips = found?.moments.filter((moment) => moment.thrown_away) ?? [];
  const goTo = (moment: Schemas["Moment"]) => closing(() => study.viewing.open(round, moment.action_id));
  return (
    <Sheet title={say.title} actions={first && <Button onTap={goTo(first)}>{say.start}</Button>}>
      {!found && (loaded.refusal ? <Waiting on={loaded} /> : <Working>{say.working}</Working>)}
      {found && <p>{say.statuses[first ? "solved" : found.status]}</p>}
      {found?.status === "solved" && !slips.length && <p class="lead">{say.noSlips}</p>}
      <Group>
        {slips.map((moment) => (
          <Row key={moment.action_id} label={pretty(moment.played)} hint={verdictOn(moment)} onTap={goTo(moment)} />
        ))}
      </Group>
    </Sheet>
  );
}

/** A slip is always shown. A sound play is remarked on only while the replay is at it. */
export function EndgameRemark({ endgame, frame, isCurrent }: { endgame?: Endgame; frame: Frame; isCurrent: boolean }) {
  const moment = endgame?.moments.find((each) => each.action_id === frame.action_id);
  if (!moment || !(moment.thrown_away || isCurrent)) return null;
  return <p class={classes("note", moment.thrown_away && "bad")}>{verdictOn(moment)}</p>;
}
