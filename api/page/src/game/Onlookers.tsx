// Tells a player that another phone has opened their seat, and so can see their hand.
import { signal } from "@preact/signals";
import { Button } from "../parts/Button";
import { closing, Sheet } from "../parts/Sheet";
import { keep, recall } from "../phone/storage";
import { ownPhoneIds } from "../phone/tokens";
import type { Session } from "../session/Session";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.onlookers;
const KEY = "onlookers";
const MOST_REMEMBERED = 100;

const toldOf = signal(recall<string[]>(KEY) ?? []);
const visitOf = ({ id, since }: Schemas["Onlooker"]) => `${id} ${since}`;

/** One phone may have come in by two links, such as a member's and the seat's. */
export function newOnlookers(game: Session): Schemas["Onlooker"][] {
  const all = game.state.recorders.onlookers ?? []; // a table that an earlier release kept has none
  return all.filter((each) => !toldOf.value.includes(visitOf(each)) && !ownPhoneIds(game.id).includes(each.id));
}

export function OnlookersSheet({ game }: { game: Session }) {
  const onlookers = newOnlookers(game);
  const note = () => {
    toldOf.value = [...onlookers.map(visitOf), ...toldOf.value].slice(0, MOST_REMEMBERED);
    keep(KEY, toldOf.value);
  };
  const actions = (
    <Button look="main" onTap={closing(note)}>
      {say.understood}
    </Button>
  );
  return (
    <Sheet title={say.title} actions={actions}>
      {onlookers.map((each) => (
        <p key={each.id} class="line">
          {say.opened(each)}
        </p>
      ))}
      <p>{say.whatNow}</p>
    </Sheet>
  );
}
