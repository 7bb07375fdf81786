// “That's our rule”: the table picks the house rule that makes the referee agree with it.
import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Sheet } from "../parts/Sheet";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.ourRule;

/** With a `player`, the play was that player's lead. */
export type Offer = Schemas["Offer"] & { player?: string };

interface Props {
  find: () => Promise<Schemas["Suggestion"]>;
  hint: string;
  mayChangePlayer?: boolean;
  onPick?: (offer: Offer) => unknown; // none on a phone that may only look
  onBack: () => void;
  onClose?: () => void;
}

export function OffersSheet({ find, hint, mayChangePlayer, onPick, onBack, onClose }: Props) {
  const found = useLoaded(find);
  const [noneFits, setNoneFits] = useState(false);
  const { offers: usual = [], other_leader, last_resort } = found.value ?? {};
  const all: Offer[] = other_leader && mayChangePlayer ? usual.toSpliced(other_leader.place, 0, other_leader) : usual;
  const offers = noneFits ? [] : all;
  const actions = offers.length ? (
    <Button onTap={() => setNoneFits(true)}>{say.noneOfThese}</Button>
  ) : (
    <Button onTap={onBack}>{words.back}</Button>
  );
  const choice = (offer: Offer, label: string) => (
    <Button key={label} look="rule" disabled={!onPick} onTap={() => onPick?.(offer)}>
      {label}
    </Button>
  );
  return (
    <Sheet title={say.title} actions={actions} onClose={onClose}>
      {!found.value && <Waiting on={found} />}
      {offers.length > 0 && <p class="soft">{onPick ? hint : say.onlyTheRecorder}</p>}
      {offers.map((offer) => choice(offer, offer.player ? say.ledBy(offer.sentence, offer.player) : offer.sentence))}
      {found.value && !offers.length && (
        <p>
          {noneFits ? say.otherWays : say.nothingFound} {last_resort && say.orNoReferee}
        </p>
      )}
      {last_resort && !offers.length && choice({ ...last_resort, sentence: say.noReferee }, say.justRecord)}
    </Sheet>
  );
}
