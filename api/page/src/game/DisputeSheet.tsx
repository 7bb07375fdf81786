// A contested play, on one sheet: the verdict, the cards, the rule, the votes and the choices.
import { useSignal } from "@preact/signals";
import { Avatar } from "../parts/Avatar";
import { Button, Row } from "../parts/Button";
import { pretty } from "../parts/Cards";
import { Field, Form } from "../parts/Form";
import { useLoaded, Waiting } from "../parts/Loading";
import { Folded, Group } from "../parts/Screen";
import { askFirst, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { address } from "../route";
import type { Session } from "../session/Session";
import type { Decision, Dispute, Schemas } from "../wire/types";
import { words } from "../words";
import { OurRuleSheet } from "./OurRuleSheet";
import { coloursIn } from "./Players";
import { giveRuling, RulingSheet, undoRuling } from "./RulingSheet";
import { SideBySide } from "./SideBySide";

const say = words.dispute;
const DECISIONS: Decision[] = ["dismiss", "let_stand", "uphold"];

interface Props {
  game: Session;
  dispute: Dispute;
}

export const showDispute = (game: Session, id: number) => openSheet(<DisputeSheet game={game} id={id} />);

export async function contest(game: Session, about: Schemas["DisputeRequest"]): Promise<void> {
  showDispute(game, (await game.api.contest(about)).id);
}

/** The play may be one that only this phone has judged, which home will know by another id. */
export function contestLastPlay(game: Session): void {
  const last = game.state.last_play;
  const notYet = () => toast(say.notSentYet, "problem");
  if (game.taps.some(({ action }) => action.type !== "pass") && !game.stopped.value) notYet();
  else if (last) {
    const idAtHome = game.idAtHome(last.action_id);
    askFirst(say.ask(pretty(last.text)), () => {
      const action_id = idAtHome();
      return action_id ? contest(game, { action_id }) : notYet();
    });
  }
}

export function DisputesSheet({ game }: { game: Session }) {
  const all = useLoaded(() => game.api.disputes());
  return (
    <Sheet title={say.all}>
      {!all.value && <Waiting on={all} />}
      {all.value?.disputes.length === 0 && <p>{say.none}</p>}
      <Group>
        {all.value?.disputes.toReversed().map((each) => (
          <Row
            key={each.id}
            label={pretty(each.contested)}
            hint={say.outcome(each.ruling?.decision)}
            onTap={() => showDispute(game, each.id)}
          />
        ))}
      </Group>
    </Sheet>
  );
}

/** It follows the game while it is open: votes arrive, and later play may settle the verdict. */
export function DisputeSheet({ game, id }: { game: Session; id: number }) {
  const loaded = useLoaded(() => game.api.dispute(id), [game.state.version]);
  const dispute = loaded.value;
  if (!dispute) {
    return (
      <Sheet title={say.title}>
        <Waiting on={loaded} />
      </Sheet>
    );
  }
  const { ruling } = dispute;
  return (
    <Sheet
      title={dispute.verdict === "irregular" ? words.finding(dispute.code) : say.verdicts[dispute.verdict]}
      above={say.contestedBy(dispute.by, pretty(dispute.contested))}
      tone={`verdict ${dispute.verdict}`}
      actions={game.writes && (game.isHost || !ruling) && <Choices game={game} dispute={dispute} />}
    >
      <p class="lead">{dispute.message}</p>
      {dispute.unrecorded && !dispute.refused && <p class="soft">{say.noLongerRecorded}</p>}
      {dispute.play && <SideBySide top={dispute.table.pile.at(-1)} play={dispute.play} />}
      {ruling && (
        <p class="panel asks text">
          <b>{say.outcome(ruling.decision)}</b> {ruling.text} {ruling.remedy}
        </p>
      )}
      <Votes game={game} dispute={dispute} />
      <p class="soft">
        {dispute.rule_text}{" "}
        <a href={address("rules", { rules: game.state.rules, game: game.id })}>{words.rules.ours}</a>
      </p>
      <Remarks game={game} dispute={dispute} />
      <Details game={game} dispute={dispute} />
    </Sheet>
  );
}

function Votes({ game, dispute }: Props) {
  return (
    <div class="votes" aria-live="polite">
      {DECISIONS.map((decision) => {
        const voters = Object.keys(dispute.votes).filter((name) => dispute.votes[name] === decision);
        return (
          voters.length > 0 && (
            <p key={decision}>
              {voters.map((name) => (
                <Avatar key={name} name={name} colours={coloursIn(game)} />
              ))}
              {say.votes(voters, decision)}
            </p>
          )
        );
      })}
    </div>
  );
}

function Remarks({ dispute }: Props) {
  const remarks = [dispute, ...dispute.comments].filter((each) => each.text);
  return (
    <>
      {remarks.map((each, at) => (
        <p key={at} class="note text">
          {each.text} <small>{words.author(each.by)}</small>
        </p>
      ))}
    </>
  );
}

function Details({ game, dispute }: Props) {
  const comment = useSignal("");
  const send = async () => {
    await game.api.comment(dispute.id, comment.value);
    comment.value = "";
  };
  return (
    <Folded label={say.details}>
      <ol class="panel">
        {dispute.proof.map((line) => (
          <li key={line.action_id}>{pretty(line.text)}</li>
        ))}
      </ol>
      <small>{say.tableAsItStood(dispute.table)}</small>
      {dispute.alternatives.length > 0 && <h3>{say.alternatives(dispute.verdict === "irregular")}</h3>}
      {dispute.alternatives.map((each) => (
        <p key={each.sentence} class="soft">
          {each.sentence}
        </p>
      ))}
      {game.isHost && !dispute.ruling && (
        <div class="halves">
          <Button onTap={() => openSheet(<VotesSheet game={game} id={dispute.id} />)}>{say.enterVotes}</Button>
          <Button onTap={() => openSheet(<RulingSheet game={game} dispute={dispute} />)}>{say.otherRuling}</Button>
        </div>
      )}
      {game.writes && (
        <Form label={say.addComment} onSend={send}>
          <Field label={say.comment} text={comment} required />
        </Form>
      )}
    </Folded>
  );
}

/** A player's choices are votes. The recorder's settle it. */
function Choices({ game, dispute }: Props) {
  const { id, verdict } = dispute;
  if (!game.isHost) {
    const mine = dispute.votes[game.state.you.player ?? ""];
    return (
      <div class="thirds">
        {DECISIONS.map((decision) => (
          <Button key={decision} aria-pressed={mine === decision} onTap={() => game.api.vote(id, { decision })}>
            {say.decisions[decision]}
          </Button>
        ))}
      </div>
    );
  }
  if (dispute.ruling) return <Button onTap={() => undoRuling(game, id)}>{say.undoRuling}</Button>;
  const again = () => showDispute(game, id);
  const about = { action_id: dispute.action_id, line: (dispute.refused && dispute.unrecorded) || undefined };
  const isInRecord = dispute.refused || !dispute.unrecorded;
  const mayBeOurRule = verdict === "irregular" && dispute.table.round === game.state.round && isInRecord;
  // A refused play that turns out to be fine has still to be recorded, which letting it stand does.
  const fine = verdict !== "irregular" && dispute.refused ? "let_stand" : "dismiss";
  return (
    <>
      {mayBeOurRule && (
        <Button onTap={() => openSheet(<OurRuleSheet game={game} about={about} onAdopted={again} onBack={again} />)}>
          {words.ourRule.open}
        </Button>
      )}
      <Button look={verdict === "irregular" ? "plain" : "main"} onTap={() => giveRuling(game, id, { decision: fine })}>
        {say.decisions.dismiss}
      </Button>
      {verdict !== "legal" && (
        <Button onTap={() => giveRuling(game, id, { decision: "let_stand" })}>{say.letItStand}</Button>
      )}
      <Button
        look={verdict === "irregular" ? "main" : "plain"}
        onTap={() => giveRuling(game, id, { decision: "uphold", remedy: { type: "take_back" } })}
      >
        {say.takesItBack(dispute.player ?? dispute.play?.player)}
      </Button>
    </>
  );
}

/** For players with no phone. A vote that came from a player's own cannot be changed here. */
function VotesSheet({ game, id }: { game: Session; id: number }) {
  const dispute = useLoaded(() => game.api.dispute(id), [game.state.version]).value;
  return (
    <Sheet title={say.enterVotes} actions={<Button onTap={() => showDispute(game, id)}>{words.back}</Button>}>
      {dispute &&
        game.state.players.map((player) => (
          <fieldset key={player} disabled={dispute.own_votes.includes(player)}>
            <legend>{player}</legend>
            <div class="thirds">
              {DECISIONS.map((decision) => (
                <Button
                  key={decision}
                  aria-pressed={dispute.votes[player] === decision}
                  onTap={() => game.api.vote(id, { decision, player })}
                >
                  {say.decisions[decision]}
                </Button>
              ))}
            </div>
          </fieldset>
        ))}
    </Sheet>
  );
}
