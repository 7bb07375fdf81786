// Names first, then a few questions about the rules.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Avatar, coloursOf } from "../parts/Avatar";
import { Button } from "../parts/Button";
import { Field } from "../parts/Form";
import { Icon } from "../parts/Icon";
import { useLoaded, Waiting } from "../parts/Loading";
import { Folded, Header } from "../parts/Screen";
import { ownerToken } from "../phone/tokens";
import { RulesChoice } from "../rules/RulesChoice";
import { RulesForm } from "../rules/RulesForm";
import type { Summary } from "../wire/types";
import { words } from "../words";
import { listGames, startGame } from "./games";
import { Welcome } from "./Welcome";

const say = words.newGame;
const FIRST_RULES = "classic";
const NAMES_OFFERED = 12;

export function NewGameScreen({ query }: { query: URLSearchParams }) {
  const recent = useLoaded(() => listGames({ limit: 12, by_date: true }));
  if (!ownerToken()) return <Welcome />;
  return (
    <>
      <Header title={words.home.newGame} back="#/" />
      {recent.value ? (
        <NewGame recent={recent.value.games} rules={query.get("rules")} />
      ) : (
        <main class="page">
          <Waiting on={recent} />
        </main>
      )}
    </>
  );
}

function NewGame({ recent, rules }: { recent: Summary[]; rules: string | null }) {
  const choice = useMemo(() => new RulesChoice(rules ?? recent[0]?.rules ?? FIRST_RULES), [rules, recent]);
  const players = useSignal<string[]>([]);
  const typed = useSignal("");
  const title = useSignal("");
  const season = useSignal(recent[0]?.season ?? "");
  const add = (names: string[]) => {
    players.value = [...players.value, ...names.map((name) => name.trim()).filter(Boolean)];
  };
  const addTyped = () => {
    add(typed.value.split(","));
    typed.value = "";
  };
  const remove = (at: number) => {
    players.value = players.value.toSpliced(at, 1);
  };
  const start = async () => {
    addTyped();
    await startGame(players.value, await choice.settled(), { Game: title.value, Season: season.value });
  };
  const known = [...new Set(recent.flatMap((game) => game.players))].filter((name) => !players.value.includes(name));
  const colours = coloursOf(players.value);
  return (
    <main>
      <div class="page">
        <h2>{say.who}</h2>
        <p class="soft">{say.order}</p>
        <div class="beside">
          <Field
            label={say.name}
            text={typed}
            autocapitalize="words"
            onKeyDown={(event) => event.key === "Enter" && addTyped()}
          />
          <Button onTap={addTyped}>{say.add}</Button>
        </div>
        <div class="chips">
          {players.value.map((name, at) => (
            <Button key={at} look="chip" aria-label={say.remove(name)} onTap={() => remove(at)}>
              <Avatar name={name} colours={colours} />
              {name}
              <Icon name="close" />
            </Button>
          ))}
        </div>
        <div class="chips">
          {known.slice(0, NAMES_OFFERED).map((name) => (
            <Button key={name} look="plain small" onTap={() => add([name])}>
              {say.again(name)}
            </Button>
          ))}
        </div>
        <h2>{say.how}</h2>
        <p class="soft">{say.later}</p>
        <RulesForm choice={choice} />
        <Folded label={say.extras}>
          <Field label={say.gameTitle} text={title} maxLength={80} />
          <Field label={say.season} text={season} maxLength={80} />
        </Folded>
      </div>
      <div class="foot">
        <Button look="main" onTap={start}>
          {say.start}
        </Button>
      </div>
    </main>
  );
}
