// May this go on that? Two places for cards, the verdict under them, and keys that stay where they are.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { CardPicker } from "../keypad/CardPicker";
import { Button, classes } from "../parts/Button";
import { Cards } from "../parts/Cards";
import { useLoaded } from "../parts/Loading";
import { nameOfRules } from "../rules/names";
import { answer, api, type Terms } from "../wire/client";
import { asRefusal } from "../wire/refusal";
import type { RuleSheet, Schemas } from "../wire/types";
import { words } from "../words";
import { Grounds, ShareVerdict, type Verdict } from "./Grounds";

const say = words.judge;

export type Question = Required<Schemas["Asked"]>;
export type Judged = { question: Question; verdict: Verdict };

interface Props {
  sheet: RuleSheet;
  players?: number;
  inRevolution?: boolean;
  terms?: Terms;
  actions: (judged?: Judged) => ComponentChildren;
}

export function Judge({ sheet, players, inRevolution = false, terms, actions }: Props) {
  const [earlier, top, cards] = [useSignal<string[][]>([]), useSignal<string[]>([]), useSignal<string[]>([])];
  const isAtPlay = useSignal(false);
  const revolution = useSignal(inRevolution);
  const plays = [...earlier.value, top.value, cards.value].filter((play) => play.length);
  const question = {
    pile: plays.slice(0, -1),
    cards: plays.at(-1) ?? [],
    revolution: revolution.value && sheet.keypad.has_revolutions,
  };
  const { verdict, problem } = useVerdict(question, sheet.rules, players, terms);
  // Until there is a play, the pile's top is judged in its place, and only bad news is told.
  const judged = verdict && (cards.value.length || verdict.tone !== "legal") ? { question, verdict } : undefined;
  const starts = useSignal(0); // each has a keypad of its own, with no suit chosen
  const startOn = (pile: string[][]) => {
    [earlier.value, top.value, cards.value] = [pile.slice(0, -1), pile.at(-1) ?? [], []];
    isAtPlay.value = pile.length > 0;
    starts.value += 1;
  };
  const place = (label: string, isPlay: boolean, children: ComponentChildren) => (
    <Button look="place-for-cards" aria-pressed={isAtPlay.value === isPlay} onTap={() => (isAtPlay.value = isPlay)}>
      <span class="laid">{children}</span>
      <small>{label}</small>
    </Button>
  );
  const hint = isAtPlay.value ? say.tapThePlay(!top.value.length) : top.value.length ? "" : say.tapThePile;
  return (
    <div class="judge">
      <div class="places">
        {place(say.pile(earlier.value.length), false, top.value.length > 0 && <Cards cards={top.value} />)}
        {place(say.play, true, cards.value.length > 0 && <Cards cards={cards.value} />)}
        <div class="stack">
          <Button look="plain small" disabled={!plays.length} onTap={() => startOn([])}>
            {say.again}
          </Button>
          <Button look="plain small" disabled={!cards.value.length} onTap={() => startOn(plays)}>
            {say.lay}
          </Button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="judgement" role="status" tabIndex={0}>
        {!isAtPlay.value && top.value.length > 0 && !cards.value.length && (
          <Button look="main" onTap={() => (isAtPlay.value = true)}>
            {say.onToThePlay}
          </Button>
        )}
        {judged && <Answer verdict={judged.verdict} />}
        {problem && <p class="bad">{problem}</p>}
        {!judged && !problem && !cards.value.length && <p class="soft">{hint}</p>}
      </div>
      <CardPicker
        key={`${starts.value} ${isAtPlay.value}`}
        layout={sheet.keypad}
        cards={isAtPlay.value ? cards : top}
      />
      <div class="judge-actions">
        {sheet.keypad.has_revolutions && (
          <Button aria-pressed={revolution.value} data-repeats onTap={() => (revolution.value = !revolution.value)}>
            {say.revolution}
          </Button>
        )}
        {actions(judged)}
        <ShareVerdict verdict={judged?.verdict} />
      </div>
    </div>
  );
}

function Answer({ verdict }: { verdict: Verdict }) {
  return (
    <>
      <p>
        <b class={classes("verdict", verdict.tone)}>{verdict.headline}</b> {verdict.message}
      </p>
      <Grounds verdict={verdict} />
    </>
  );
}

/** Only ever the answer to this very question: an earlier one goes as soon as a card changes. */
function useVerdict(question: Question, rules: string, players?: number, terms?: Terms) {
  const body = { ...question, rules, players, may_be_won: true };
  const asked = JSON.stringify(body);
  const ask = async (): Promise<{ asked: string; verdict?: Verdict; problem?: string }> => {
    if (!question.cards.length) return { asked };
    try {
      return { asked, verdict: asVerdict(await answer(api(null, terms).POST("/api/v1/judge", { body })), question) };
    } catch (error) {
      return { asked, problem: asRefusal(error).message };
    }
  };
  const { value } = useLoaded(ask, [asked, terms]);
  return value?.asked === asked ? value : { asked };
}

function asVerdict(reply: Schemas["Judgement"], { pile, cards }: Question): Verdict {
  const tone = reply.only_if ? "undecided" : reply.legal ? "legal" : "irregular";
  const rules_name = nameOfRules(reply.rules, reply.rules_name);
  return { ...reply, rules_name, tone, headline: say.verdicts[tone], top: pile.at(-1), cards };
}
