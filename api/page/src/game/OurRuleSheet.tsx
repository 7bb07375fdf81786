// “That's our rule”: the table says that a play is allowed, and picks the rule that allows it.
import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { closeSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { asRefusal } from "../wire/refusal";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.ourRule;

interface Props {
  game: Session;
  about: Schemas["SuggestionRequest"];
  version?: number; // that the play was refused at
  onAdopted: (version: number | null) => void; // null if play had moved on, so that nothing was adopted
  onBack: () => void;
}

export function OurRuleSheet({ game, about, version, onAdopted, onBack }: Props) {
  const found = useLoaded(() => game.api.suggestRules(about));
  const [noneFits, setNoneFits] = useState(false);
  const adopt = async (options: Record<string, string>, said: string) => {
    let adoptedAt: number | null = null;
    try {
      adoptedAt = (await game.api.adopt({ options, expected_version: version })).version;
      toast(say.adopted(said));
    } catch (error) {
      if (asRefusal(error).problem.code !== "version_conflict") throw error;
    }
    await game.refresh();
    closeSheet();
    onAdopted(adoptedAt);
  };
  const offers = noneFits ? [] : (found.value?.offers ?? []);
  const lastResort = found.value?.last_resort;
  const actions = offers.length ? (
    <Button onTap={() => setNoneFits(true)}>{say.noneOfThese}</Button>
  ) : (
    <Button onTap={onBack}>{words.back}</Button>
  );
  return (
    <Sheet title={say.title} actions={actions}>
      {!found.value && <Waiting on={found} />}
      {offers.length > 0 && <p class="soft">{game.isHost ? say.tapOne : say.onlyTheRecorder}</p>}
      {offers.map(({ options, sentence }) => (
        <Button key={sentence} look="rule" disabled={!game.isHost} onTap={() => adopt(options, sentence)}>
          {sentence}
        </Button>
      ))}
      {found.value && !offers.length && <p>{noneFits ? say.otherWays : say.nothingFound}</p>}
      {lastResort && !offers.length && (
        <Button look="rule" disabled={!game.isHost} onTap={() => adopt(lastResort.options, say.noReferee)}>
          {say.justRecord}
        </Button>
      )}
    </Sheet>
  );
}
