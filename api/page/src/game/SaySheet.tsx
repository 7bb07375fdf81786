// Plain words, typed, dictated or pasted. What the engine makes of them is shown, and then they queue like any tap.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../parts/Button";
import { Cards, pretty } from "../parts/Cards";
import { TextArea } from "../parts/Form";
import { closeSheet, Sheet } from "../parts/Sheet";
import type { Session } from "../session/Session";
import { asRefusal } from "../wire/refusal";
import type { Schemas } from "../wire/types";
import { words } from "../words";

const say = words.say;
const PAUSE_IN_TYPING = 350; // milliseconds

/** With neither a reading nor a problem, there is nobody to ask just now. */
interface Heard {
  text: string;
  version: number;
  reading?: Schemas["Reading"];
  problem?: string;
}

async function hear(game: Session, text: string): Promise<Heard> {
  const asked = { text, version: game.state.version };
  try {
    return { ...asked, reading: await game.read(text) };
  } catch (error) {
    const { isOffline, problem, message } = asRefusal(error);
    if (isOffline) return asked;
    return { ...asked, problem: text.includes("\n") ? message : (problem.message ?? message) };
  }
}

/** Then there is nothing to show that the user has not typed. */
const isVerbatim = ({ text, reading }: Heard) => reading?.actions.map((action) => action.text).join("\n") === text;

export function SaySheet({ game, start = "" }: { game: Session; start?: string }) {
  const typed = useSignal(start);
  const heard = useSignal<Heard | null>(null);
  const text = typed.value.trim();
  const { version } = game.state;
  const isCurrent = (each: Heard | null) => each?.text === typed.value.trim() && each.version === game.state.version;
  const listen = async () => {
    const answer = await hear(game, text);
    if (isCurrent(answer)) heard.value = answer;
    return answer;
  };
  useEffect(() => {
    const waiting = setTimeout(() => text && listen(), PAUSE_IN_TYPING);
    return () => clearTimeout(waiting);
  }, [text, version, game.taps.length]);

  const send = async () => {
    if (!text) return;
    const wasShown = isCurrent(heard.value);
    const answer = wasShown && heard.value ? heard.value : await listen();
    if (answer.problem || !isCurrent(answer) || (answer.reading && !wasShown && !isVerbatim(answer))) return;
    typed.value = ""; // so that a second Enter sends nothing
    closeSheet();
    game.tap({ type: "lines", text, fill_passes: true });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  };
  const sendButton = (
    <Button look="main" onTap={send}>
      {say.send}
    </Button>
  );
  return (
    <Sheet title={say.title} actions={sendButton}>
      <TextArea
        label={say.label}
        text={typed}
        autocapitalize="off"
        enterkeyhint="send"
        data-first
        onKeyDown={onKeyDown}
      />
      <section
        class="understood"
        aria-label={say.understood}
        aria-live="polite"
        aria-busy={!!text && !isCurrent(heard.value)}
      >
        {text && heard.value ? <Understood {...heard.value} /> : <small>{say.hint(game.state.players)}</small>}
      </section>
    </Sheet>
  );
}

function Understood({ reading, problem }: Heard) {
  if (!reading) return problem ? <p class="bad">{problem}</p> : <small>{say.unread}</small>;
  return (
    <>
      <ol>
        {reading.actions.map(({ text, player, cards, fault }, at) => (
          <li key={at} class={fault ? "faulty" : undefined}>
            {player ? <Cards cards={cards} look="small" /> : null}
            <span>{player ?? pretty(text)}</span>
          </li>
        ))}
      </ol>
      {reading.notes.map((note, at) => (
        <small key={at}>{say.note(note)}</small>
      ))}
      {[reading.actions.find((action) => action.fault)?.fault, ...reading.warnings].filter(Boolean).map((doubt) => (
        <p key={doubt} class="bad">
          {doubt}
        </p>
      ))}
    </>
  );
}
