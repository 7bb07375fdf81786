// Chooses the page from the address.
import { button, fill, h, link } from "./dom.js";
import { homePage, newGamePage } from "./home.js";
import { judgePage, rulesPage } from "./rules.js";
import { signIn, tradeLinks } from "./signin.js";
import { tablePage } from "./table.js";
import { bar, closeSheet, toast } from "./ui.js";

let leaving, lastGame;

async function route() {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  if (location.hash.startsWith("#token=")) {
    const place = await signIn(new URLSearchParams(location.hash.slice(1)));
    if (signal.aborted) return;
    history.replaceState(null, "", place);
  }
  const [path, search] = location.hash.slice(2).split("?");
  const [[page, id], params, root] = [path.split("/"), new URLSearchParams(search), h("div")];
  closeSheet();
  fill(document.getElementById("app"), root);
  const pages = {
    new: () => newGamePage(root, params),
    game: () => tablePage(root, (lastGame = id), signal),
    replay: async () => (await import("./replay.js")).replayPage(root, id, params, signal),
    judge: () => judgePage(root),
    rules: () => rulesPage(root, params),
    standings: async () => (await import("./standings.js")).standingsPage(root, params),
  };
  try {
    await tradeLinks(id);
    if (signal.aborted) return;
    await (Object.hasOwn(pages, page) ? pages[page]() : homePage(root));
  } catch (problem) {
    if (!problem.detail) throw problem;
    fill(root, bar("presidentlog"), h(".page", h("p.bad", problem.detail), button(".main", "Try again", route),
      lastGame && link("Back to the game", `#/game/${lastGame}`), link("Home", "#/")));
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => event.reason?.detail && (event.preventDefault(), toast(event.reason.detail)));
route();
