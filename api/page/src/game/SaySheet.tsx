// Lines in the notation, typed, dictated or pasted. They wait in the queue like any tap.
import { useSignal } from "@preact/signals";
import { Form, TextArea } from "../parts/Form";
import { closeSheet, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import { words } from "../words";

export function SaySheet({ game, start = "" }: { game: Session; start?: string }) {
  const text = useSignal(start);
  const send = () => {
    if (!text.value.trim()) return;
    closeSheet();
    game.tap({ type: "lines", text: text.value.trim() });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    send();
  };
  return (
    <Sheet title={words.say.title}>
      <Form label={words.say.send} onSend={send}>
        <TextArea
          label={words.say.label}
          text={text}
          required
          autocapitalize="off"
          enterkeyhint="send"
          data-first
          onKeyDown={onKeyDown}
        />
        <small>{words.say.hint(game.state.players[1] ?? "")}</small>
      </Form>
    </Sheet>
  );
}
