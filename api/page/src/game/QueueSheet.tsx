// The taps that have not reached the server, and ways to get them there.
import { useSignal } from "@preact/signals";
import { Copyable } from "../parts/Copyable";
import { Field, Form } from "../parts/Form";
import { Folded } from "../parts/Screen";
import { Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import { isAlone, readAddress } from "../phone/home";
import { carryingLink } from "../session/carrying";
import type { Session } from "../session/Session";
import { lineOf } from "../session/taps";
import { words } from "../words";

const say = words.queue;

export function QueueSheet({ game }: { game: Session }) {
  const { queue } = game;
  return (
    <Sheet title={say.title}>
      {game.isQueueSaved ? <p>{say.kept}</p> : <p class="bad">{say.notKept}</p>}
      {game.offline.value && <p class="soft">{game.isNotepad ? say.notJudged : say.judgedHere}</p>}
      {queue.taps.length > 0 && (
        <Copyable text={queue.taps.map((tap) => lineOf(tap.action)).join("\n")} label={say.label} rows={4} />
      )}
      {!isAlone && <NewAddress game={game} />}
    </Sheet>
  );
}

/** In a new tab, since this one cannot be loaded again if the address turns out wrong. */
function NewAddress({ game }: { game: Session }) {
  const typed = useSignal("");
  const hasOpened = useSignal(false);
  const carry = () => {
    const address = readAddress(typed.value, location.protocol);
    if (!address) return toast(say.badAddress, "problem");
    open(carryingLink(address, game.id, game.queue), "_blank", "noopener");
    hasOpened.value = true;
  };
  return (
    <Folded label={say.newAddress}>
      <p class="soft">{hasOpened.value ? say.opened : say.newAddressHint}</p>
      <Form label={say.carry} onSend={carry}>
        <Field label={say.address} text={typed} autocapitalize="off" placeholder={location.host} required />
      </Form>
    </Folded>
  );
}
