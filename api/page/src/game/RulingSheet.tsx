// Rulings, and the less usual remedies.
import { useSignal } from "@preact/signals";
import { asChoices, Field, Form, Select } from "../parts/Form";
import { Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import type { Decision, Dispute, Schemas } from "../wire/types";
import { words } from "../words";
import { previewChange } from "./ChangeSheet";

const say = words.ruling;
const POINTS = ["-5", "-3", "-2", "-1", "1", "2", "3"];

type Remedy = Schemas["Remedy"];

export function giveRuling(
  game: Session,
  id: number,
  ruling: Schemas["RulingRequest"],
  back: () => void,
): Promise<void> {
  return previewChange((terms) => game.api.rule(id, { ...ruling, ...terms }), {
    label: say.confirm,
    onStored: back,
    onBack: back,
  });
}

export function undoRuling(game: Session, id: number, back: () => void): Promise<void> {
  return previewChange((terms) => game.api.reopen(id, terms), {
    label: words.dispute.undoRuling,
    onStored: back,
    onBack: back,
  });
}

export function RulingSheet({ game, dispute, onBack }: { game: Session; dispute: Dispute; onBack: () => void }) {
  const decision = useSignal<string>(dispute.verdict === "irregular" ? "uphold" : "dismiss");
  const [kind, player, adopted] = [useSignal(""), useSignal(""), useSignal("")];
  const [points, line] = [useSignal("-1"), useSignal(dispute.contested)];
  const leavesRecord = decision.value === "let_stand" || !!dispute.question;
  const remedies = Object.entries(say.remedies).filter(
    ([type]) => !leavesRecord || !["take_back", "correct"].includes(type),
  );
  const type = remedies.find(([each]) => each === kind.value)?.[0] as Remedy["type"] | "" | undefined;
  const send = () => {
    const rule = dispute.alternatives[Number.parseInt(adopted.value, 10)];
    const details =
      type === "correct"
        ? { line: line.value || undefined }
        : { player: player.value || undefined, points: Number(points.value) };
    return giveRuling(
      game,
      dispute.id,
      {
        decision: decision.value as Decision,
        remedy: type ? { type, ...details } : undefined,
        adopt: rule && { [rule.option]: rule.value },
      },
      onBack,
    );
  };
  const whom = [
    ["", dispute.question ? words.rules.choose : say.whoeverErred] as const,
    ...asChoices(Object.keys(game.state.scores)),
  ];
  const rules = [
    ["", say.noChange] as const,
    ...dispute.alternatives.map((each, at) => [`${at}`, each.sentence] as const),
  ];
  return (
    <Sheet title={words.dispute.otherRuling}>
      <Form label={say.give} onSend={send}>
        <Select label={say.decision} text={decision} choices={Object.entries(say.decisions)} />
        <Select label={say.remedy} text={kind} choices={remedies} />
        {type === "correct" && <Field label={say.whatHappened} text={line} autocapitalize="off" />}
        {(type === "adjust" || type === "demote") && <Select label={say.who} text={player} choices={whom} />}
        {type === "adjust" && (
          <Select label={say.points} text={points} choices={POINTS.map((each) => [each, words.gain(Number(each))])} />
        )}
        {rules.length > 1 && <Select label={say.fromNextRound} text={adopted} choices={rules} />}
      </Form>
    </Sheet>
  );
}
