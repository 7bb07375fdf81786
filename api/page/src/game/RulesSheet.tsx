// This game's rules, and the one place where they are changed.
import { useMemo } from "preact/hooks";
import { Button } from "../parts/Button";
import { closeSheet, openSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { address } from "../route";
import { HandoutSections } from "../rules/Handout";
import { nameOfRules } from "../rules/names";
import { RulesChoice } from "../rules/RulesChoice";
import { RulesForm } from "../rules/RulesForm";
import type { Session } from "../session/Session";
import { words } from "../words";
import { amend } from "./SetupSheet";

const say = words.rules;

export function RulesSheet({ game }: { game: Session }) {
  const { rules, rules_name, next_rules } = game.state;
  const actions = (
    <>
      <a class="plain" href={address("rules", { rules, game: game.id })}>
        {say.shareOrPrint}
      </a>
      {game.isHost && <Button onTap={() => openSheet(<ChangeRules game={game} />)}>{say.change}</Button>}
    </>
  );
  return (
    <Sheet title={nameOfRules(rules, rules_name)} above={say.ours} actions={actions}>
      {next_rules !== rules && <p class="panel asks">{say.changeIsWaiting}</p>}
      <div class="handout">
        <HandoutSections handout={game.rules.handout} />
      </div>
    </Sheet>
  );
}

function ChangeRules({ game }: { game: Session }) {
  const { next_rules, phase, round } = game.state;
  const choice = useMemo(() => new RulesChoice(next_rules), [game]);
  const isChanged = !!choice.sheet.value && choice.sheet.value.rules !== next_rules;
  const fromNextRound = async () => {
    const rules = await choice.settled();
    closeSheet();
    if (rules === game.state.next_rules) return toast(say.unchanged);
    game.tap({ type: "set_rules", rules });
    toast(phase === "play" ? say.changedForNextRound : say.changed);
  };
  const allAlong = async () => amend(game, { rules: await choice.settled() });
  const actions = (
    <>
      <Button look={round && phase !== "over" ? "plain" : "main"} onTap={allAlong}>
        {round ? say.allAlong : say.useThese}
      </Button>
      {round > 0 && phase !== "over" && (
        <Button look="main" onTap={fromNextRound}>
          {say.fromNextRound}
        </Button>
      )}
    </>
  );
  const onClose = () => {
    closeSheet();
    if (isChanged) toast(say.unchanged);
  };
  return (
    <Sheet title={say.change} above={isChanged && say.notChangedYet} actions={actions} onClose={onClose}>
      <RulesForm choice={choice} />
    </Sheet>
  );
}
