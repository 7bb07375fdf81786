// The list of games, and starting a new one.
import { api, gameToken, ownerToken, query } from "./api.js";
import { button, field, fill, h, link, plural, select } from "./dom.js";
import { rulesForm } from "./rules.js";
import { phonesSheet, signOutSheet } from "./signin.js";
import { bar, form, keep, recall } from "./ui.js";

const tools = () => h(".two", link("Quick judge", "#/judge"), link("Rule sheets", "#/rules"));

const gameRow = (game) =>
  h(".fill", h("a.button.item", { href: `#/game/${game.id}` }, h("b", game.title),
    h("small", [game.date, game.rulebook, plural(game.rounds, "round"), game.disputes && plural(game.disputes, "dispute")].filter(Boolean).join(" · ")),
    h("small", game.players.join(", "))), game.rounds > 0 && link("Replay", `#/replay/${game.id}`, ".fit"));

async function create(players, rules, headers = {}) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const given = Object.fromEntries(Object.entries({ ...headers, Date: today }).filter(([, value]) => value));
  location.hash = `#/game/${(await api("games", { body: { players, rules, headers: given } })).id}`;
}

async function guestPage(root, problem = "") {
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  const enter = () => (location.hash = `#token=${encodeURIComponent(token.value.trim())}`);
  const mine = await Promise.all((recall("games") ?? []).map((id) => api(`games/${id}`, { token: gameToken(id) }).catch(() => null)));
  fill(root, bar("presidentlog", ""), h(".page", h("p", "Record, settle and replay games of President."), mine.filter(Boolean).map(gameRow), tools(),
    h(".panel", h("h2", "Sign in"), h("p.soft", "To join a game, scan the host's QR code. The owner opens the link that the server printed, or pastes the token."),
      problem && h("p.bad", problem), form("Sign in", enter, field("Token", token)))));
}

export async function homePage(root) {
  if (!ownerToken()) return guestPage(root);
  const [list, more] = [h(".stack"), h(".stack")];
  const { rulebooks } = await api("rulebooks");
  const filters = {
    words: h("input", { type: "search" }), player: h("input"), since: h("input", { type: "date" }), until: h("input", { type: "date" }),
    rulebook: select([["", "Any"], ...rulebooks.map((book) => [book.name, book.title])], ""),
  };
  const kind = select([["", "All games"], ["disputed", "With a dispute"], ["archived", "Archived"]], "");

  async function load(after = null) {
    const wanted = Object.fromEntries(Object.entries(filters).map(([name, input]) => [name, input.value.trim()]));
    const { games, next } = await api(`games${query({ ...wanted, [kind.value]: kind.value && "true", after, limit: 20 })}`);
    fill(list, after && [...list.children], games.map(gameRow), !games.length && h("p.soft", "No games here yet."));
    fill(more, next && button("", "Older games", () => load(next)));
    return games;
  }

  let last;
  try {
    [last] = await load();
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    return keep("owner", null), guestPage(root, problem.detail);
  }
  const upload = async ({ target }) => (location.hash = `#/replay/${(await api("imports", { body: target.files[0], patience: 120000 })).id}`);
  const labels = { words: "Words in a note or title", player: "Player", since: "From", until: "To", rulebook: "Rulebook" };
  fill(root, bar("presidentlog", "", link("Standings", "#/standings")), h(".page", link("New game", "#/new", ".main"),
    last && button(".item", [h("b", "Same again"), h("small", `${last.seated.join(", ")} · ${last.rules}`)], () => create(last.seated, last.rules, { Season: last.season })),
    tools(), h("details", h("summary", "Find or import games"), h(".stack",
      form("Find", () => load(), h(".two", Object.entries(filters).map(([name, input]) => field(labels[name], input)), field("Show", kind))),
      field("Import a .plog or JSONL file", h("input", { type: "file", onchange: upload })))),
    list, more,
    h(".two", button("", "Signed-in phones", () => phonesSheet("phones", ownerToken())), button("", "Sign out", () => signOutSheet(ownerToken())))));
}

export async function newGamePage(root, params) {
  const { games } = await api("games?limit=12");
  const rules = await rulesForm(params.get("rules") ?? games[0]?.rules ?? "pa");
  const [chips, players] = [h(".stack"), []];
  const name = h("input", { autocapitalize: "words", enterkeyhint: "next", onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), addTyped()) });
  const [title, season] = [h("input", { maxlength: 80 }), h("input", { maxlength: 80, value: games[0]?.season ?? "" })];
  const change = (act) => () => (act(), draw());
  const addTyped = change(() => (players.push(...name.value.split(",").map((each) => each.trim()).filter(Boolean)), (name.value = "")));
  const draw = () => fill(chips,
    h(".row", players.map((each, at) => button(".main", `${at + 1}. ${each} ✕`, change(() => players.splice(at, 1)), { "aria-label": `Remove ${each}` }))),
    h(".row", [...new Set(games.flatMap((game) => game.players))].filter((each) => !players.includes(each)).slice(0, 12).map((each) => button("", `+ ${each}`, change(() => players.push(each))))));
  draw();
  const start = async () => (addTyped(), create(players, await rules.text(), { Game: title.value, Season: season.value }));
  fill(root, bar("New game"), h(".page", form("Start the game", start,
    h(".panel", h("h2", "Players, clockwise"), h("small", "The last one listed deals first."), chips, h(".fill", field("Name", name), button(".fit", "Add", addTyped))),
    h(".panel", rules.element), h(".fill", field("Title (optional)", title), field("Season (optional)", season)))));
}
