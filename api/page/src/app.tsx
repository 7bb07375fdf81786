// Chooses the screen from the address.
import { type JSX, render } from "preact";
import { GameScreen } from "./game/GameScreen";
import { HomeScreen } from "./home/HomeScreen";
import { NewGameScreen } from "./home/NewGameScreen";
import { LeagueScreen } from "./league/LeagueScreen";
import { closeSheet, OpenSheet } from "./parts/Sheet";
import { Toast, toast } from "./parts/Toast";
import { signIn, tradeLinks } from "./phone/signIn";
import { ignoreDoubleTaps } from "./phone/thumbs";
import { ReplayScreen } from "./replay/ReplayScreen";
import { JudgeScreen } from "./rules/JudgeScreen";
import { RulesScreen } from "./rules/RulesScreen";
import { Refusal } from "./wire/client";
import "./styles/app.css";

let visit = 0;

function screenAt(page: string | undefined, id: string, query: URLSearchParams): JSX.Element {
  switch (page) {
    case "new":
      return <NewGameScreen query={query} />;
    case "game":
      return <GameScreen id={id} />;
    case "replay":
      return <ReplayScreen id={id} query={query} />;
    case "judge":
      return <JudgeScreen />;
    case "rules":
      return <RulesScreen query={query} />;
    case "standings":
      return <LeagueScreen query={query} />;
    default:
      return <HomeScreen query={query} />;
  }
}

async function route(): Promise<void> {
  const thisVisit = ++visit;
  if (location.hash.startsWith("#token=")) {
    const place = await signIn(new URLSearchParams(location.hash.slice(1)));
    if (thisVisit !== visit) return;
    history.replaceState(null, "", place);
  }
  const [path = "", search] = location.hash.slice(2).split("?");
  const [page, id] = path.split("/");
  await tradeLinks(id);
  if (thisVisit !== visit) return;
  closeSheet();
  const app = (
    <>
      <div key={thisVisit}>{screenAt(page, id ?? "", new URLSearchParams(search))}</div>
      <OpenSheet />
      <Toast />
    </>
  );
  render(app, document.getElementById("app") as HTMLElement);
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message, "problem");
});
ignoreDoubleTaps();
route();
