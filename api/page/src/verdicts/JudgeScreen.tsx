// The judge with no game, and no sign-in.
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../parts/Button";
import { Starting } from "../parts/Loading";
import { Header } from "../parts/Screen";
import { closeSheet, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { keepAsLastRules, lastRules, nameOfRules, useSavedNames } from "../rules/names";
import { Clash } from "../rules/Question";
import { RulesChoice } from "../rules/RulesChoice";
import { RulesForm } from "../rules/RulesForm";
import { answer, api } from "../wire/client";
import { words } from "../words";
import { Judge, type Judged } from "./Judge";
import { type Offer, OffersSheet } from "./OffersSheet";

export function JudgeScreen() {
  const choice = useMemo(() => new RulesChoice(lastRules()), []);
  const sheet = choice.sheet.value;
  useSavedNames();
  useEffect(() => {
    if (sheet) keepAsLastRules(sheet.rules);
  }, [sheet]);
  const adopt = async ({ rules, sentence }: Offer) => {
    await choice.choose(rules);
    closeSheet();
    toast(words.ourRule.adopted(sentence));
  };
  const offerRules = ({ question }: Judged) => {
    const body = { ...question, rules: sheet?.rules };
    const find = () => answer(api(null).POST("/api/v1/judge/rule-suggestions", { body }));
    openSheet(<OffersSheet find={find} hint={words.ourRule.onThisPhone} onPick={adopt} onBack={closeSheet} />);
  };
  const ourRule = (judged?: Judged) => (
    <Button disabled={!judged} onTap={() => judged && offerRules(judged)}>
      {words.ourRule.against(judged?.verdict.tone)}
    </Button>
  );
  return (
    <div class="judging">
      <Header title={words.home.judge} subtitle={sheet && nameOfRules(sheet.rules, sheet.handout.name)} back="#/">
        <Button look="plain small" onTap={() => openSheet(<OtherRules choice={choice} />)}>
          {words.judge.otherRules}
        </Button>
      </Header>
      <main class="page">
        {sheet ? (
          <Judge sheet={sheet} actions={ourRule} />
        ) : choice.refused.value ? (
          <Clash choice={choice} />
        ) : (
          <Starting />
        )}
      </main>
    </div>
  );
}

function OtherRules({ choice }: { choice: RulesChoice }) {
  const done = (
    <Button look="main" onTap={() => choice.settled().then(closeSheet)}>
      {words.rules.done}
    </Button>
  );
  return (
    <Sheet title={words.judge.whichRules} actions={done}>
      <RulesForm choice={choice} />
    </Sheet>
  );
}
