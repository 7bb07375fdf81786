// Between rounds: titles, scores, and the next deal.
import { button, field, grid, h, link, plural, select } from "./dom.js";
import { offer } from "./seats.js";
import { choice, closeSheet, confirmFirst, form, keep, recall, sheet } from "./ui.js";

export const debtText = ({ player, to, number, kind }) =>
  `${player} gives ${to} ${plural(number, ["best", "worst"].includes(kind) ? `${kind} card` : "card")}${kind === "dealt" ? ", not from the gift" : ""}`;

/** Names are tapped in order. The last needs no tap. */
export function pickOrder(title, names, done, wanted = names.length, order = []) {
  const left = names.filter((name) => !order.includes(name));
  if (order.length >= wanted || left.length === 1) return closeSheet(), done([...order, ...left].slice(0, wanted));
  sheet(title, h("p.soft", order.map((name, at) => `${at + 1}. ${name}`).join("  ") || "Tap the names in order."),
    h(".two", left.map((name) => button("", name, () => pickOrder(title, names, done, wanted, [...order, name])))),
    order.length > 0 && button("", "Back", () => pickOrder(title, names, done, wanted, order.slice(0, -1))));
}

export function resultSheet(game, names, before = () => {}) {
  const one = game.sheet.one_winner;
  const out = game.state.phase === "play" ? game.state.seats.filter((seat) => seat.place).sort((a, b) => a.place - b.place) : [];
  const done = (places) => (before(), game.tap({ type: "result", places }));
  pickOrder(one ? "Who won?" : "Finishing order", names, done, one ? 1 : names.length, out.map((seat) => seat.name));
}

export function seatsSheet(seats, dealer, label, done) {
  const dealing = select(seats, dealer);
  const again = (order) => seatsSheet(order, dealing.value, label, done);
  sheet("Seats, clockwise", h("p", seats.join(" → ")),
    h(".two", button("", "Reorder", () => pickOrder("Seats, clockwise", seats, again)), button("", "Reverse", () => again([...seats].reverse()))),
    field("Dealer", dealing), choice(label, () => done(seats, dealing.value), ".main"));
}

export function comingsSheet(game) {
  const name = h("input", { required: true, maxlength: 40, autocapitalize: "words" });
  sheet("Arrivals and leavers",
    form("Joins from the next deal", () => (closeSheet(), game.tap({ type: "join", player: name.value.trim() })), field("Newcomer", name)),
    h(".two", game.state.players.map((player) => choice(`${player} leaves`, () => game.tap({ type: "leave", player })))));
}

export const endSheet = (game) => confirmFirst("End the game?", "The scores stand as they are. Undo takes this back.", "End the game", () => game.tap({ type: "end" }));

function standing(game) {
  const { result, scores, phase, you } = game.state;
  const names = [...new Set([...(result?.finish ?? []), ...Object.keys(scores)])];
  const mayReopen = (name) => result?.finish.includes(name) && (game.hasTable || name === you.player);
  const reopen = (player) => sheet(player, choice("Still has cards", () => game.tap({ type: "count", player, left: null }), ".main"));
  const rows = names.map((name, at) => [
    mayReopen(name) && game.state.counts[name] === 0 ? button(".item", name, () => reopen(name)) : name,
    result?.titles[at] ?? "", result?.points[at] ? `${result.points[at] > 0 ? "+" : "−"}${Math.abs(result.points[at])}` : "", h("b", scores[name]),
  ]);
  const doubt = game.state.result_in_doubt ? "Not all was seen." : game.state.hands_sealed && "A player's phone ended the round, so hands are still hidden.";
  const heading = phase === "over" ? `${game.state.winners.join(" and ") || "Nobody"} won the game` : result ? `Round ${result.number} is over` : "Ready to deal";
  return h(".panel", h("h2", heading), grid(["Player", "Title", "Round", "Total"], rows),
    game.hasTable && doubt && [h("p", `${doubt} Is this order right?`), h(".two",
      button("", "Yes", () => game.tap({ type: "result", places: result.finish })), button("", "No", () => resultSheet(game, Object.keys(game.state.counts))))]);
}

function nextRound(game) {
  const { next } = game.state;
  const deal = (more = {}) => game.tap({ type: "deal", round: next.round, ...more });
  const asked = `reseats:${game.id}`;
  const answer = (moved) => () => {
    if (!moved) game.tap({ type: "set_rules", rules: `${game.state.next_rules.replace(", reseat", "")}, reseat=off` });
    keep(asked, true);
    game.changed();
  };
  if (game.hasTable && next.moves_seats && !recall(asked)) {
    return h(".panel", h("h2", "Do you really change seats?"), h("p", `By the rules you now sit ${next.seats.join(" → ")}.`),
      h(".two", button(".main", "Yes, we move", answer(true)), button("", "No, we stay put", answer(false))));
  }
  const busy = { disabled: game.queue.taps.some((tap) => tap.action.type === "deal") };
  return h(".panel", h("h2", `Round ${next.round}`),
    h("p", `${next.dealer} deals. ${next.leader ? `${next.leader} leads.` : "The opening card leads."}`, h("small.item", next.seats.join(" → "))),
    h("ul", next.exchange.map((debt) => h("li", debtText(debt)))),
    next.you_may_deal && (game.hasTable || !game.isHost) && button(".main", `Deal round ${next.round}`, () => deal(), busy),
    game.hasTable && h(".two",
      button("", "Seats and dealer", () => seatsSheet(next.seats, next.dealer, "Deal", (seats, dealer) => deal({ seats, dealer })), busy),
      button("", "Just the result", () => resultSheet(game, next.seats, deal), busy)));
}

export function between(game) {
  const { state, hasTable } = game;
  const panels = [standing(game), state.next && nextRound(game)];
  return h(".page", hasTable && state.players.length > 4 ? panels.reverse() : panels,
    h(".two",
      game.records && state.undo && button("", "Undo", () => game.undo()),
      state.round > 0 && link("Replay", `#/replay/${game.id}?round=${state.round}`),
      hasTable && state.phase !== "over" && [button("", "Arrive or leave", () => comingsSheet(game)), button("", "End the game", () => endSheet(game))]),
    !game.records && state.phase !== "over" && offer(game),
    h("small", `Fingerprint ${state.fingerprint}`));
}
