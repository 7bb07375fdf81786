// The table's menu, and the sheets behind it.
import { download, gameToken, pageUrl } from "./api.js";
import { comingsSheet, debtText, endSheet, resultSheet, seatsSheet } from "./between.js";
import { contest, disputesSheet } from "./dispute.js";
import { button, field, h, link, select } from "./dom.js";
import { pickCards } from "./keypad.js";
import { findingsSheet, preview, recordSheet } from "./record.js";
import { rulesForm } from "./rules.js";
import { handBackChoice, handOverSheet } from "./seats.js";
import { phonesSheet, signOutSheet } from "./signin.js";
import { choice, closeSheet, confirmFirst, copyable, form, qrSheet, sheet, unreachable } from "./ui.js";

export function menuSheet(game) {
  const { state, isHost, hasTable, id } = game;
  const [playing, me] = [state.phase === "play", state.you.player];
  const group = (title, ...items) => items.flat().some(Boolean) && [h("h3", title), h(".two", items)];
  const opens = (label, open) => button("", label, () => open(game));
  sheet("Menu",
    group("This round", playing && hasTable && [
      choice("I lost track", () => game.tap({ type: "gap" })),
      opens("Finishing order", () => resultSheet(game, state.seats.map((seat) => seat.name))),
      opens("Misdeal", () => confirmFirst("Misdeal?", "The round starts again.", "Deal again", () => game.tap({ type: "redeal" }))),
      opens("Arrive or leave", comingsSheet),
    ], playing && me && opens("My hand", () => seatSheet(game, me))),
    group("Referee", opens("The record", () => recordSheet(game, state.round)), opens("Check the record", findingsSheet), opens("Disputes", disputesSheet),
      link("Rules", `#/rules?rules=${encodeURIComponent(state.rules)}&game=${id}`)),
    group("The game", link("Replay", `#/replay/${id}?round=${state.round}`), opens("Share", () => shareSheet(id, game.call)),
      state.you.role !== "spectator" && opens("Paste notation", pasteSheet),
      isHost && opens("Fix the setup", setupSheet), hasTable && opens("End the game", endSheet),
      state.you.role === "owner" && choice(state.archived ? "Unarchive" : "Archive", () => game.call("archive", { archived: !state.archived }))),
    group("Phones", isHost && [opens("Invite phones", inviteSheet), opens("Hand over", handOverSheet), opens("Signed-in phones", () => phonesSheet(`games/${id}/phones`, gameToken(id)))],
      (isHost ? state.players : [me]).map((player) => handBackChoice(game, player)),
      opens("Sign out", () => signOutSheet(gameToken(id), id, game.queue.taps.length))),
    h("p", Object.entries(state.scores).map((each) => each.join(" ")).join(" · ")),
    h("small", "Fingerprint ", h("b", state.fingerprint), ". Note it, and it can prove later that the log up to here was not changed."));
}

export function seatSheet(game, player, used = () => {}) {
  const { state, sheet: rules } = game;
  const tap = (action, more = {}) => (used(), game.tap({ player, ...action }, more));
  const left = h("input", { type: "number", min: 0, max: 108, required: true, value: state.counts[player] });
  // The host enters a hand with that seat's token, so that it stays behind when the recording is handed over.
  const hold = async (cards) => tap({ type: "hold", cards }, { token: game.isHost && !game.offline ? (await game.call("tokens")).players[player] : null });
  const hint = "The cards as dealt, before any exchange. Only this seat's phone sees them until the round ends.";
  const give = (to) => pickCards(`${player} gives ${to}`, rules.keypad, (cards) => tap({ type: "give", to, cards }));
  const giveTo = () => sheet(`${player} gives cards to`, h(".two", state.seats.map(({ name }) => name !== player && button("", name, () => give(name)))));
  sheet(player,
    h(".two", button("", "Enter hand", () => pickCards(`${player}'s hand`, rules.keypad, hold, hint)),
      button("", "Shows cards", () => pickCards(`${player} shows everyone`, rules.keypad, (cards) => tap({ type: "show", cards }))),
      rules.refereed === false && [button("", "Gives cards", giveTo), button("", "Drops cards", () => pickCards(`${player} lays aside`, rules.keypad, (cards) => tap({ type: "drop", cards })))],
      state.may_call_revolution && choice("Calls revolution", () => tap({ type: "call_revolution" })),
      choice("Leaves the game", () => tap({ type: "leave" })), handBackChoice(game, player)),
    form("Set the count", () => (closeSheet(), tap({ type: "count", left: Number(left.value) })), field("Cards left", left)));
}

export function giftsSheet(game) {
  const { state } = game;
  const enter = (debt) => pickCards(debtText(debt), game.sheet.keypad, (cards) => game.tap({ type: "give", player: debt.player, to: debt.to, cards }));
  const mine = (debt) => !debt.recorded && (game.hasTable || debt.player === state.you.player);
  sheet("The exchange", state.exchange.map((debt) => button(".item", [debtText(debt), debt.recorded && " ✓"], () => enter(debt), { disabled: !mine(debt) })),
    h(".fill", button("", "Contest the exchange", () => contest(game, { exchange: true })),
      state.may_call_revolution && button("", "Revolution!", () => sheet("Who calls it?", h(".two", (game.isHost ? state.players : [state.you.player]).map((player) =>
        choice(player, () => game.tap({ type: "call_revolution", player }))))))));
}

export async function shareSheet(id, call) {
  const saves = (label, format) => button("", label, () => download(id, format));
  sheet("Share", copyable(await call("export?format=recap", null, { raw: true }), "Recap"),
    saves("Save a replay that works offline", "html"), h(".two", saves("Notation", "plog"), saves("Event log", "jsonl")));
}

function pasteSheet(game) {
  const text = h("textarea", { rows: 7, required: true, autocapitalize: "off", placeholder: "Ann: 9 9\nBob: pass" });
  const irregular = select([["", "Stop at it"], ["1", "Let it stand"]], "");
  const [others, { seats }] = [select([["", "Stop at it"], ["1", "Record it from here"]], ""), game.state.recorders];
  const send = () => game.call("notation", { text: text.value, let_stand: !!irregular.value, override: !!others.value }).then(closeSheet);
  sheet("Paste notation", form("Add to the game", send, field("Lines to add", text), field("If a line breaks a rule", irregular),
    (!game.records || Object.values(seats).includes("elsewhere")) && field("If another phone records for that seat", others)));
}

/** The recorder's code is under Hand over, so that showing a code never leaves two phones recording the table. */
async function inviteSheet(game, shown = null) {
  const all = await game.call("invitations", { page: pageUrl() });
  const invitations = all.invitations.filter((each) => each.role !== "host");
  const nameOf = (each) => each.player ?? "Spectators and TV";
  const one = invitations.find((each) => each.role === shown?.role && each.player === shown?.player);
  if (!one) return sheet("Invite phones", unreachable(all), h(".two", invitations.map((each) => button("", nameOf(each), () => inviteSheet(game, each)))));
  const revoke = () => game.call("tokens", { role: one.role, ...(one.player && { player: one.player }) }).then(() => inviteSheet(game, one));
  return qrSheet(nameOf(one), one, unreachable(all), h("p.soft", "Scan this with the phone's camera."),
    h(".two", button("", "All codes", () => inviteSheet(game)), button("", "Revoke and reissue", revoke)));
}

function setupSheet(game) {
  const { state } = game;
  const seats = state.seats.map((seat) => seat.name);
  const amend = (changes) => preview(game, "setup", { ...changes, reason: "setup" });
  const text = (value = "", more = {}) => h("input", { value, maxlength: 40, ...more });
  const [who, name, missed] = [select(Object.keys(state.scores), seats[0]), text("", { required: true }), text("", { required: true })];
  const [title, season] = [text(state.headers.Game), text(state.headers.Season)];
  const dealer = state.seats.find((seat) => seat.dealer)?.name ?? seats.at(-1);
  const reseat = (order) => seatsSheet(order, dealer, "Check the change", (all, dealer) => amend({ seats: all, ...(state.round && { dealer }) }));
  const changeRules = async () => {
    const rules = await rulesForm(state.next_rules);
    sheet("Rules", rules.element, button(".main", "We were playing these all along", async () => amend({ rules: await rules.text() })),
      choice("Play these from the next round", async () => game.tap({ type: "set_rules", rules: await rules.text() })));
  };
  sheet("Fix the setup",
    h(".two", button("", "Seats and dealer", () => reseat(seats)), button("", "Rules", changeRules)),
    form("Rename", () => amend({ rename: { [who.value]: name.value } }), h(".fill", field("Player", who), field("New name", name))),
    form("Seat them", () => reseat(seats.flatMap((each) => (each === dealer ? [missed.value.trim(), each] : each))), field("A forgotten player", missed)),
    form("Save", () => amend({ headers: { Game: title.value, Season: season.value } }), h(".fill", field("Title", title), field("Season", season))));
}
