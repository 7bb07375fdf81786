// Standings across games, and each player's record.
import { api, ownerToken, pageUrl, query } from "./api.js";
import { barChart, lineChart } from "./chart.js";
import { button, field, fill, grid, h, ordinal, plural, select } from "./dom.js";
import { bar, choice, closeSheet, form, qrSheet, recall, sheet, toast, unreachable } from "./ui.js";

export async function standingsPage(root, params) {
  const shared = params.has("shared") || !ownerToken();
  const period = Object.fromEntries(["since", "until", "season"].filter((name) => params.get(name)).map((name) => [name, params.get(name)]));
  const shown = await api(`standings${query(period)}`, { token: shared ? recall("standings") : ownerToken() });
  const { players } = shown;

  function playerSheet(player) {
    const others = players.map((each) => each.name).filter((name) => name !== player.name);
    const into = select(others, others[0]);
    const merge = () => api("merges", { body: { name: player.name, into: into.value } }).then(() => (closeSheet(), standingsPage(root, params)));
    sheet(player.name,
      h("p", `${plural(player.rounds, "round")} in ${plural(player.games, "game")}. ${plural(player.rises, "rise")} from last to first. Winning streak ${player.streak}, best ${player.best_streak}.`),
      h("p.soft", Object.entries(player.titles).map(([title, times]) => `${title} ×${times}`).join(" · ")),
      h("h3", `Rating: ${player.rating}`), lineChart("Rating after each round", [{ values: player.ratings }]),
      h("h3", "Places"), barChart("Places", player.places.map((_, at) => ordinal(at + 1)), player.places),
      grid(["Against", "Ahead", "Behind"], player.head_to_head.map((each) => [each.name, each.ahead, each.behind])),
      !shared && others.length > 0 && h("details", h("summary", "Another spelling of someone else?"), form("Merge", merge, field(`Count ${player.name} as`, into))));
  }

  const inputs = { since: h("input", { type: "date", value: shown.since }), until: h("input", { type: "date", value: shown.until }), season: h("input", { value: shown.season }) };
  const narrow = () => (location.hash = `#/standings${query({ since: inputs.since.value, until: inputs.until.value, season: inputs.season.value })}`);
  const revoke = () => api("standings/links", { method: "DELETE" }).then(() => toast("Every link to the standings is revoked."));
  const share = async () => {
    const shareable = await api("standings/links", { body: { ...period, page: pageUrl() } });
    qrSheet("These standings, read-only", shareable, unreachable(shareable), choice("Revoke all links", revoke));
  };
  const rows = players.map((each) => [button(".item", each.name, () => playerSheet(each)), each.rating.toFixed(1), each.rounds, each.firsts, each.lasts, each.average_place.toFixed(1)]);
  fill(root, bar("Standings", "#/", !shared && button("", "Share", share)), h(".page",
    h("p.soft", [shown.season, shown.since && `from ${shown.since}`, shown.until && `to ${shown.until}`].filter(Boolean).join(", ") || "All games"),
    players.length ? grid(["Player", "Rating", "Rounds", "First", "Last", "Avg"], rows) : h("p", "No finished rounds yet."),
    !shared && h("details", h("summary", "Choose a season or dates"), form("Show", narrow, field("Season", inputs.season), h(".two", field("From", inputs.since), field("To", inputs.until))))));
}
