// A table's rules, to read, share and print. Its link holds the rules, and so needs no sign-in.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { QrLink } from "../parts/Copyable";
import { Field } from "../parts/Form";
import { Starting } from "../parts/Loading";
import { Folded, Header, Tabs } from "../parts/Screen";
import { openSheet, Sheet } from "../parts/Sheet";
import { pageUrl } from "../phone/home";
import { mayStartGames } from "../phone/tokens";
import { address, rewriteAddress } from "../route";
import { answer, api } from "../wire/client";
import type { RuleSheet } from "../wire/types";
import { words } from "../words";
import { HandoutSections } from "./Handout";
import { lastRules, nameOfRules, useSavedNames } from "./names";
import { Clash } from "./Question";
import { RulesChoice } from "./RulesChoice";
import { RulesForm } from "./RulesForm";

const say = words.rules;

export function RulesScreen({ query }: { query: URLSearchParams }) {
  const choice = useMemo(() => new RulesChoice(query.get("rules") ?? lastRules()), [query]);
  const name = useSignal(query.get("name") ?? "");
  useSavedNames();
  const printedCode = useRef<HTMLImageElement>(null);
  const game = query.get("game");
  const sheet = choice.sheet.value;
  const usualName = sheet ? nameOfRules(sheet.rules, sheet.handout.name) : undefined;
  const title = name.value.trim() || (usualName ?? "");
  useEffect(() => {
    if (sheet) rewriteAddress("rules", { rules: sheet.rules, name: name.value.trim(), game });
  }, [sheet, name.value, game]);

  const makeLink = async () => {
    const body = { page: pageUrl(), rules: await choice.settled(), name: title };
    return answer(api(null).POST("/api/v1/rules/links", { body }));
  };
  const share = async () => {
    const link = await makeLink();
    openSheet(
      <Sheet title={title} above={say.scan}>
        <QrLink {...link} />
      </Sheet>,
    );
  };
  const print = async () => {
    const link = await makeLink().catch(() => null);
    const image = printedCode.current;
    if (image) image.hidden = !link?.reachable;
    if (image && link?.reachable) {
      image.src = link.qr;
      await image.decode();
    }
    window.print();
  };
  return (
    <>
      <Header title={say.title} back={game ? `#/game/${game}` : undefined}>
        <Button look="plain small" onTap={share}>
          {say.share}
        </Button>
        <Button look="plain small" onTap={print}>
          {say.print}
        </Button>
      </Header>
      <main class="page rule-sheet">
        {query.has("rules") && <Clash choice={choice} />}
        {!game && (
          <Folded label={say.others}>
            <RulesForm choice={choice} />
            <Field label={say.name} text={name} placeholder={usualName} maxLength={40} />
          </Folded>
        )}
        {!sheet && !choice.refused.value && <Starting />}
        {sheet && (
          <article class="handout panel">
            <header>
              <div class="grow">
                <h2>{title}</h2>
                <p class="soft">{sheet.handout.note}</p>
              </div>
              <img ref={printedCode} class="printed" alt={words.copy.code} hidden />
            </header>
            <HandoutSections handout={sheet.handout} />
          </article>
        )}
        {sheet && mayStartGames() && !game && (
          <a class="main" href={address("new", { rules: sheet.rules })}>
            {say.startWith}
          </a>
        )}
        {sheet && <InFull sheet={sheet} />}
      </main>
      {!game && <Tabs at="#/rules" />}
    </>
  );
}

function InFull({ sheet }: { sheet: RuleSheet }) {
  return (
    <>
      {sheet.examples.length > 0 && (
        <Folded label={say.examples}>
          {sheet.examples.map(({ legal, text }) => (
            <p key={text}>
              <b class={legal ? "legal" : "bad"}>{say.verdict(legal)}</b>
              {text}
            </p>
          ))}
        </Folded>
      )}
      <Folded label={say.numbered}>
        {sheet.sheet.map(({ id, text, ruling }) => (
          <p key={id}>
            <b>{id}</b> {text}
            {ruling && <span class="soft">{say.ruling}</span>}
          </p>
        ))}
      </Folded>
    </>
  );
}
