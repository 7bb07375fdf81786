// Chooses the screen from the address.
import { type JSX, render } from "preact";
import { watchSafety } from "./alone/safety";
import { ClubScreen } from "./club/ClubScreen";
import { GameScreen } from "./game/GameScreen";
import { HomeScreen } from "./home/HomeScreen";
import { NewGameScreen } from "./home/NewGameScreen";
import { ImportScreen } from "./importing/ImportScreen";
import { LeagueScreen } from "./league/LeagueScreen";
import { DrawScreen } from "./nights/DrawScreen";
import { NightScreen } from "./nights/NightScreen";
import { closeSheet, OpenSheet } from "./parts/Sheet";
import { Toast, toast } from "./parts/Toast";
import { isAlone } from "./phone/home";
import { signIn, tradeLinks } from "./phone/signIn";
import { recall } from "./phone/storage";
import { watchThumbs } from "./phone/thumbs";
import { keepPage } from "./phone/updates";
import { ReplayScreen } from "./replay/ReplayScreen";
import { JudgeScreen } from "./rules/JudgeScreen";
import { RulesScreen } from "./rules/RulesScreen";
import { CARRY, takeInCarried } from "./session/carrying";
import { startEngine } from "./wire/engine";
import { asRefusal, Refusal } from "./wire/refusal";
import { words } from "./words";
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
    case "import":
      return <ImportScreen />;
    case "judge":
      return <JudgeScreen />;
    case "rules":
      return <RulesScreen query={query} />;
    case "standings":
      return <LeagueScreen query={query} />;
    case "night":
      return <NightScreen date={id} />;
    case "draw":
      return <DrawScreen />;
    case "club":
      return <ClubScreen />;
    default:
      return <HomeScreen query={query} />;
  }
}

/** For an address that is no screen's: does what it asks, and gives the screen to show. */
async function followLink(fragment: string): Promise<string | undefined> {
  if (isAlone) {
    const atTable = !fragment && recall<string>("at-table");
    return atTable ? `#/game/${atTable}` : undefined;
  }
  if (fragment.startsWith("#token=")) return signIn(new URLSearchParams(fragment.slice(1)));
  if (!fragment.startsWith(CARRY)) return undefined;
  return takeInCarried(fragment).catch((error) => {
    toast(words.queue.notCarried(asRefusal(error).message), "problem");
    return "#/";
  });
}

async function route(): Promise<void> {
  const thisVisit = ++visit;
  const place = await followLink(location.hash);
  if (thisVisit !== visit) return;
  if (place) history.replaceState(null, "", place);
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
watchThumbs();
if (isAlone) {
  startEngine().catch(asRefusal); // whichever screen needs it says why it failed
  watchSafety();
}
if (isAlone || navigator.serviceWorker?.controller) keepPage();
route();
