// Can this go on that? It needs no game, and no sign-in.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { CardPicker } from "../keypad/CardPicker";
import { Button } from "../parts/Button";
import { Cards } from "../parts/Cards";
import { useLoaded } from "../parts/Loading";
import { Folded, Header } from "../parts/Screen";
import { keep, recall } from "../phone/storage";
import { answer, api } from "../wire/client";
import { words } from "../words";
import { RulesChoice } from "./RulesChoice";
import { RulesForm } from "./RulesForm";

const say = words.judge;

export function JudgeScreen() {
  const choice = useMemo(() => new RulesChoice(recall<string>("judged") ?? "classic"), []);
  const pile = useSignal<string[][]>([]);
  const cards = useSignal<string[]>([]);
  const sheet = choice.sheet.value;
  const layOn = (plays: string[][]) => {
    pile.value = plays;
    cards.value = [];
  };
  useEffect(() => {
    if (sheet) keep("judged", sheet.rules);
  }, [sheet]);
  return (
    <>
      <Header title={words.home.judge} subtitle={sheet?.handout.name} back="#/" />
      <main class="page">
        <div class="panel side-by-side">
          <figure>
            {pile.value.length ? (
              pile.value.map((play, at) => (
                <Cards key={at} cards={play} look={at < pile.value.length - 1 ? "small" : "fan"} />
              ))
            ) : (
              <small>{say.emptyPile}</small>
            )}
            <figcaption>{say.pile}</figcaption>
          </figure>
          <figure>
            <Cards cards={cards.value} />
            <figcaption>{say.play}</figcaption>
          </figure>
        </div>
        <div class="judgement" role="status">
          {sheet && cards.value.length ? (
            <Judgement rules={sheet.rules} pile={pile.value} cards={cards.value} />
          ) : (
            <p class="soft">{say.hint}</p>
          )}
        </div>
        {sheet && <CardPicker layout={sheet.keypad} cards={cards} />}
        <div class="halves">
          <Button onTap={() => layOn([])}>{say.again}</Button>
          <Button look="main" disabled={!cards.value.length} onTap={() => layOn([...pile.value, cards.value])}>
            {say.lay}
          </Button>
        </div>
        <Folded label={words.rules.change}>
          <RulesForm choice={choice} />
        </Folded>
      </main>
    </>
  );
}

function Judgement(body: { rules: string; pile: string[][]; cards: string[] }) {
  const { value, refusal } = useLoaded(
    () => answer(api(null).POST("/api/v1/judge", { body })),
    [body.rules, body.pile, body.cards],
  );
  if (refusal || !value) return <p>{refusal?.message}</p>;
  const verdict = value.only_if ? "undecided" : value.legal ? "legal" : "irregular";
  return (
    <>
      <b class={`verdict ${verdict}`}>{say.verdicts[verdict]}</b>
      <p>{value.message}</p>
    </>
  );
}
