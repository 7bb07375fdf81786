// The screen that a game is recorded on, and watched on.
import { between, debtText } from "./between.js";
import { SUITS, faces, pretty } from "./cards.js";
import { contest, disputeSheet } from "./dispute.js";
import { button, fill, h, link, ordinal, plural, when } from "./dom.js";
import { keypad, pickCards } from "./keypad.js";
import { giftsSheet, menuSheet, seatSheet } from "./menu.js";
import { askIfRepeated, offer } from "./seats.js";
import { Session, lineOf } from "./session.js";
import { queueSheet, stoppedSheet } from "./stopped.js";
import { bar, choice, confirmFirst, sheet } from "./ui.js";

const ASKS = { own_play: "go on, or take the trick", match: "match it or pass", lower: "go lower", any_rank: "any rank will do" };

export function tablePage(root, id, signal) {
  const game = new Session(id, draw, signal);
  const prompt = h("p.prompt", { role: "status" });
  const pad = keypad((cards, key, shape) => ((notepadShape = shape ?? notepadShape), act({ type: "play", cards }, key)));
  let picked = null; // the seat that was tapped
  let asked, notepadShape, wasPlaying;
  const clear = () => ((picked = null), pad.reset());
  const seatsNow = () => game.state.seats.map((seat) => (game.queue.taps.some((tap) => tap.action.type === "deal") ? { ...seat, out: false } : seat));

  /** Records for the tapped seat, or this phone's own, or whoever is due. */
  function act(action, key = null) {
    if (game.stopped) return stoppedSheet(game); // the table on the screen is not the one that this tap would follow
    const { state, offline } = game;
    const waiting = game.queue.taps.length > 0 && !offline;
    const player = state.you.player ?? picked ?? (offline ? guessed() : waiting ? null : state.turn);
    if (!player && !waiting) {
      const names = seatsNow().filter((seat) => !seat.out).map((seat) => seat.name);
      return sheet("Who was that?", h(".two", names.map((name) => choice(name, () => ((picked = name), act(action))))));
    }
    if (!picked && !game.queue.taps.length && askIfRepeated(game, action, player, () => ((picked = player), act(action)))) return;
    clear();
    game.tap({ ...action, ...(player && { player }) }, { due: !player, key: waiting ? key : null });
  }

  /** Offline, nothing is judged. The next seat round the table is offered, and a tap on another overrides it. */
  function guessed() {
    const { taps } = game.queue;
    if (!taps.length) return game.state.turn;
    const names = seatsNow().filter((seat) => !seat.out).map((seat) => seat.name);
    const { type, player } = taps.at(-1).action;
    return player && ["play", "pass"].includes(type) ? names.at((names.indexOf(player) + (game.state.turned ? -1 : 1)) % names.length) : null;
  }

  function seatTile(seat, due) {
    const { name, count, at_most, out, place, passed, skipped, title } = seat;
    const watching = game.state.you.role === "spectator";
    const doing = passed ? "passed" : skipped ? "skipped" : "";
    const status = out ? (place ? `out, ${ordinal(place)}` : "out") : doing ? `${count} · ${doing}` : (at_most ? "≤ " : "") + plural(count, "card");
    const spec = `.seat${when(name === due, "due")}${when(out || doing, "idle")}`;
    const ownPhone = game.state.recorders.seats[name] && h("span.phone", { role: "img", "aria-label": "records on their own phone" });
    const lines = [h("b", ownPhone, name), h("small", status), title && h("small.title", title), watching && h("small", plural(game.state.scores[name], "point"))];
    if (!game.hasTable && name !== game.state.you.player) return h(spec, lines);
    const onclick = () => ((picked = picked === name ? null : name), draw());
    return button(spec, lines, onclick, { "aria-pressed": name === picked, "data-id": `seat ${name}` });
  }

  function middle() {
    const { state, offline } = game;
    const { taps } = game.queue;
    const [top, writes] = [state.pile.at(-1), state.you.role !== "spectator"];
    const counting = (label, left) => button("", label, () => act({ type: "count", left }));
    if (picked) return h(".row", counting("Is out", 0), counting("Still has cards", null), button("", "More", () => seatSheet(game, picked, () => (picked = null))));
    if (offline && taps.length) {
      const round = state.round + taps.filter((tap) => tap.action.type === "deal").length + 1;
      return [taps.slice(-2).map((tap) => h("p", pretty(lineOf(tap.action)))), game.hasTable && button(".corner", "Next deal", () => game.tap({ type: "deal", round }))];
    }
    if (!state.led && state.exchange.length) {
      const debts = state.exchange.map((debt) => h("small", debtText(debt), debt.recorded && " ✓"));
      return [state.seats.length <= 4 && debts, writes && button("", "The exchange (optional)", () => giftsSheet(game))];
    }
    const last = state.last_play;
    const ask = () => confirmFirst("Ask the referee", pretty(last.text), "Contest this play", () => contest(game, { action_id: last.action_id }));
    return [
      top ? [faces(top.cards), h("small", top.player)] : h("small", last ? `Last play: ${pretty(last.text)}` : "No cards played yet"),
      h(".handovers", state.handovers.map(handover)),
      h("b", [state.untracked && "The referee cannot follow the turns", state.turned && "↺ Other way round", state.reversed && "Order reversed", state.lock && `Locked to ${state.lock.replace(/./g, (suit) => SUITS[suit][0])}`, state.drinks].filter(Boolean).join(" · ")),
      writes && last && button(".corner", "Contest", ask),
    ];
  }

  /** Naming the cards is optional, so anybody who may not is only told that they moved. */
  function handover({ player, to, number }) {
    const said = to ? `${player} hands ${to} ${plural(number, "card")}` : `${player} lays ${plural(number, "card")} aside`;
    const name = () => pickCards(said, game.sheet.keypad, (cards) => game.tap({ player, cards, ...(to ? { type: "give", to } : { type: "drop" }) }),
      "This is optional. The cards stay secret until the round ends.");
    const mayName = (game.hasTable || player === game.state.you.player) && !game.queue.taps.length;
    return mayName ? button("", said, name) : h("b", said);
  }

  function playing() {
    const { state, offline } = game;
    const settled = !game.queue.taps.length && !offline;
    const [due, me] = [offline ? guessed() : state.turn, state.you.player];
    const across = [5, 6].includes(state.seats.length) ? 3 : Math.min(4, state.seats.length);
    const turn = due ? `${due === me ? "Your" : `${due}'s`} ${state.pile.length || offline ? "turn" : "lead"}` : "Who leads?";
    const theirs = state.recorders.seats[picked ?? due] === "elsewhere";
    const usual = turn + (!offline && state.asks ? `: ${ASKS[state.asks]}` : theirs ? ", on their own phone" : "");
    const said = picked ? `Recording for ${picked}` : offline && game.hasTable ? `Notepad: ${due ? `${due}, or tap a seat` : "tap a seat"}` : usual;
    if (prompt.textContent !== said) prompt.textContent = said;
    notepadShape = game.queue.taps.length ? notepadShape : state.shape;
    const vague = state.hands[me]?.includes("?") !== false && state.unplayed[me];
    const plays = settled && (me ?? picked ?? state.turn) === state.turn ? state.plays : settled && me ? [] : null;
    return [
      h(".felt",
        h(`.seats${when(state.seats.length > 8, "many")}`, { "--across": across }, seatsNow().map((seat) => seatTile(seat, due))),
        h(".middle", middle()), (vague || state.hands[me]) && h(".own", faces(vague || state.hands[me]), vague && h("small", "as dealt")), prompt),
      !game.records && offer(game),
      game.records && h(`.pad${when(theirs && settled, "theirs")}`, pad.show({ layout: game.sheet.keypad, shape: notepadShape, plays }),
        h(".fill", button("", "Undo", () => (clear(), game.undo())),
          game.isHost && button("", "All pass", () => (game.stopped ? stoppedSheet(game) : (clear(), game.tap({ type: "pass_all" })))),
          button(".main", settled && state.asks === "own_play" ? "Take trick" : "Pass", () => act({ type: "pass" }), { "data-id": "Pass" }))),
    ];
  }

  function draw() {
    if (signal.aborted) return;
    const { state, offline, stopped, lost } = game;
    const waiting = game.queue.taps.length;
    if (lost || !state) {
      const kept = waiting > 0 && button("", `${plural(waiting, "tap")} not sent`, () => queueSheet(game));
      return fill(root, bar("presidentlog"), h(".page", h("p", lost ?? offline ?? "Loading…"), kept, link("Home", "#/")));
    }
    if (stopped && asked !== stopped) (asked = stopped), stoppedSheet(game);
    const dispute = state.open_disputes.at(-1);
    const alert = stopped ? button(".alert", "Stopped: decide", () => stoppedSheet(game))
      : offline ? button(".alert", `Offline${waiting ? `: ${waiting} queued` : ""}`, () => queueSheet(game))
      : dispute && button(".alert", "Dispute", () => disputeSheet(game, dispute));
    const isPlaying = state.phase === "play" || (offline && waiting > 0);
    if (wasPlaying && !isPlaying) { // a thumb on its way to Pass must not land on what has taken its place
      root.style.pointerEvents = "none";
      setTimeout(() => (root.style.pointerEvents = ""), 700);
    }
    wasPlaying = isPlaying;
    fill(root, h(`.table${when(state.you.role === "spectator", "tv")}`, { "aria-busy": waiting > 0, "data-version": state.version },
      bar(state.phase === "play" ? `Round ${state.round} · ${state.title}` : state.title, "#/", alert, button("", "Menu", () => menuSheet(game))),
      isPlaying ? playing() : between(game)));
  }

  const KEYS = { p: "Pass", u: "Undo", e: "All pass", j: "jack", q: "queen", k: "king", a: "ace", t: "10", 0: "10", "?": "Didn't see it" };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog")) return;
    const name = KEYS[event.key] ?? (game.sheet?.keypad.suited && event.key);
    [...root.querySelectorAll(".pad button")].find((each) => (each.dataset.id ?? each.textContent) === name)?.click();
  }, { signal });
  draw();
  return game.start();
}
