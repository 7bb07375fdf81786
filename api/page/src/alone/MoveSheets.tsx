// Sending a game to the club, or to another phone.
import { useSignal } from "@preact/signals";
import { Button } from "../parts/Button";
import { Field, Form } from "../parts/Form";
import { askFirst, closeSheet, Sheet } from "../parts/Sheet";
import { toast } from "../parts/Toast";
import type { Session } from "../session/Session";
import { words } from "../words";
import { handOverAsFile, isBareCode, joinClub, knownClub, readClub, sendToClub, servingClub } from "./club";

const say = words.club;

/** A tap that is still waiting would be left behind. */
const whenSettled = (game: Session, move: () => Promise<void>) => async () => {
  if (game.taps.length) return toast(say.tapsFirst, "problem");
  await move();
  closeSheet();
};

export function ClubSheet({ game }: { game: Session }) {
  const [link, address] = [useSignal(""), useSignal("")];
  const usual = knownClub() ?? servingClub();
  const chosenClub = () => {
    if (link.value.trim() || !usual) return joinClub(readClub(link.value, address.value));
    return knownClub() ?? joinClub(usual);
  };
  const send = async () => {
    await sendToClub(game.id, await chosenClub());
    toast(say.arrived);
  };
  return (
    <Sheet title={say.send}>
      <p>{say.whatHappens(usual && new URL(usual.server).host)}</p>
      <Form label={say.sendIt} onSend={whenSettled(game, send)}>
        <Field label={usual ? say.otherLink : say.link} text={link} autocapitalize="off" required={!usual} />
        {isBareCode(link.value) && <Field label={say.address} text={address} autocapitalize="off" required />}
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
