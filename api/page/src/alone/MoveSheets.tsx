// Sending a game to the club, or to another phone.
import { useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { Field, Form } from "../parts/Form";
import { askFirst, closeSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { words } from "../words";
import { handOverAsFile, knownClubLink, sendToClub } from "./club";

const say = words.club;

/** A tap that is still waiting would be left behind. */
const whenSettled = (game: Session, move: () => Promise<void>) => async () => {
  if (game.taps.length) return toast(say.tapsFirst, "problem");
  await move();
  closeSheet();
};

export function ClubSheet({ game }: { game: Session }) {
  const link = useSignal(knownClubLink());
  const send = async () => {
    await sendToClub(game.id, link.value);
    toast(say.arrived);
  };
  return (
    <Sheet title={say.send}>
      <p>{say.whatHappens}</p>
      <Form label={say.sendIt} onSend={whenSettled(game, send)}>
        <Field label={say.link} text={link} autocapitalize="off" required />
        <p class="soft">{say.linkHint}</p>
      </Form>
      <Button onTap={() => askToHandOver(game, say.askFileForClub)}>{say.asFile}</Button>
    </Sheet>
  );
}

export function askToHandOver(game: Session, question = say.askFileForPhone): void {
  askFirst(
    question,
    whenSettled(game, () => handOverAsFile(game.id, game.state.moved_to)),
  );
}
