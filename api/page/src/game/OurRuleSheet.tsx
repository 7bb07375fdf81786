// “That's our rule” in a game: for a tap that was refused, and for an argument.
import { closeSheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { type Offer, OffersSheet } from "../verdicts/OffersSheet";
import { asRefusal } from "../wire/refusal";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.ourRule;

interface Props {
  game: Session;
  about: Schemas["SuggestionRequest"];
  onBack: () => void;
}

interface RefusalProps extends Props {
  version?: number; // that the play was refused at
  /** The version is null if play had moved on, so that nothing was adopted. `leader` is whose the play really was. */
  onAdopted: (version: number | null, leader?: string) => void;
}

export function OurRuleForRefusal({ game, about, version, onAdopted, onBack }: RefusalProps) {
  const adopt = async ({ options, sentence, player }: Offer) => {
    let adoptedAt: number | null = null;
    try {
      adoptedAt = (await game.api.adopt({ options, expected_version: version })).version;
      toast(say.adopted(sentence));
    } catch (error) {
      if (asRefusal(error).problem.code !== "version_conflict") throw error;
    }
    await game.refresh();
    closeSheet();
    onAdopted(adoptedAt, player);
  };
  return (
    <OffersSheet
      find={() => game.api.suggestRules(about)}
      hint={say.tapOne}
      mayChangePlayer={!!about.action && game.hasTable}
      onPick={game.isHost ? adopt : undefined}
      onBack={onBack}
    />
  );
}

interface ArgumentProps extends Props {
  wasAllowed: boolean; // by the rules as they are, so that the table's rule is one against it
  dispute: () => Promise<number>; // gives its id
  onSettled: (id: number) => void;
}

/** The rule is the ruling, and is undone with it. */
export function OurRuleForArgument({ game, about, wasAllowed, dispute, onSettled, onBack }: ArgumentProps) {
  const settle = async ({ options }: Offer) => {
    const id = await dispute();
    await game.api.rule(id, { decision: wasAllowed ? "uphold" : "dismiss", remedy: { type: "our_rule", options } });
    await game.refresh();
    onSettled(id);
  };
  return (
    <OffersSheet
      find={() => game.api.suggestRules(about)}
      hint={say.settlesIt}
      onPick={game.isHost ? settle : undefined}
      onBack={onBack}
      onClose={onBack}
    />
  );
}
