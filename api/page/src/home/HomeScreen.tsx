// The owner's first screen: the last game, a new one, and all the others.
import { Button } from "../parts/Button";
import { useLoaded, Waiting } from "../parts/Loading";
import { Header, Tabs } from "../parts/Screen";
import { openSheet } from "../parts/Sheet";
import { askToSignOut, SignedInPhones } from "../phone/PhonesSheet";
import { keep } from "../phone/storage";
import { ownerToken } from "../phone/tokens";
import { answer, api } from "../wire/client";
import type { Summary } from "../wire/types";
import { words } from "../words";
import { FoundGames } from "./GameList";
import { listGames, startGame } from "./games";
import { Welcome } from "./Welcome";

const say = words.home;

export function HomeScreen({ query }: { query: URLSearchParams }) {
  return ownerToken() ? <OwnersHome query={query} /> : <Welcome />;
}

function OwnersHome({ query }: { query: URLSearchParams }) {
  const newest = useLoaded(() => listGames({ limit: 1, by_date: true }));
  if (newest.refusal?.problem.status === 401) {
    keep("owner", null);
    return <Welcome problem={newest.refusal.message} />;
  }
  const last = newest.value?.games[0];
  const phones = () => answer(api(ownerToken()).GET("/api/v1/phones"));
  return (
    <>
      <Header title={say.games} />
      <main class="page">
        {!newest.value && <Waiting on={newest} />}
        {last && <LastGame game={last} />}
        {newest.value && (
          <>
            <div class="halves">
              <a class={last ? "plain" : "main"} href="#/new">
                {say.newGame}
              </a>
              <a class="plain" href="#/judge">
                {say.judge}
              </a>
            </div>
            <FoundGames query={query} />
            <Import />
            <div class="halves">
              <Button onTap={() => openSheet(<SignedInPhones load={phones} token={ownerToken()} />)}>
                {words.phones.signedIn}
              </Button>
              <Button onTap={() => askToSignOut(ownerToken())}>{words.phones.signOut}</Button>
            </div>
          </>
        )}
      </main>
      <Tabs at="#/" />
    </>
  );
}

function LastGame({ game }: { game: Summary }) {
  return (
    <section class="hero">
      <h2>{game.title}</h2>
      <p>{say.names(game.seated)}</p>
      <div class="halves">
        {!game.over && (
          <a class="gold" href={`#/game/${game.id}`}>
            {say.carryOn}
          </a>
        )}
        <Button onTap={() => startGame(game.seated, game.rules, { Season: game.season })}>{say.sameAgain}</Button>
      </div>
    </section>
  );
}

function Import() {
  const upload = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const asItIs = { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } };
    try {
      const { id } = await answer(api(ownerToken(), { patience: 120_000 }).POST("/api/v1/imports", asItIs));
      location.hash = `#/replay/${id}`;
    } finally {
      input.value = ""; // so that the same file can be chosen again once it is mended
    }
  };
  return (
    <label class="plain upload">
      {say.import}
      <input type="file" onChange={upload} />
    </label>
  );
}
