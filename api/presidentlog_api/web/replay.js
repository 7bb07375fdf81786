// The replay page: the viewer, with notes, variations and the endgame search.
import { api, gameApi, query } from "./api.js";
import { pretty } from "./cards.js";
import { button, field, fill, h, link, ordinal, select } from "./dom.js";
import { keypad } from "./keypad.js";
import { shareSheet } from "./menu.js";
import { bar, closeSheet, copyable, form, keep, recall, sheet } from "./ui.js";
import { board, findingLines, viewer } from "./viewer.js";

const MARKS = [["", "None"], ["!", "! good"], ["!!", "!! brilliant"], ["!?", "!? interesting"], ["?!", "?! doubtful"], ["?", "? mistake"], ["??", "?? blunder"]];

export async function replayPage(root, id, params, signal) {
  const call = gameApi(id);
  const [state, stage] = [await call("state"), h("div")];
  const writes = state.you.role !== "spectator";
  const endgames = new Map();
  fill(root, bar(state.title, `#/game/${id}`, button("", "Share", () => shareSheet(id, call))), stage);
  if (!state.round) return fill(stage, h(".page", h("p", "Nothing has been played yet."), link("Go to the table", `#/game/${id}`)));

  function noteSheet(title, note, save, about = null) {
    const [text, mark] = [h("textarea", { rows: 3, maxlength: 4000, value: note.text ?? "" }), select(MARKS, note.mark ?? "")];
    const author = !note.id && !state.you.player && h("input", { maxlength: 40, value: recall("author") ?? "" });
    const send = async () => {
      if (author) keep("author", author.value);
      await save({ text: text.value, mark: mark.value, ...(author?.value && { author: author.value }) });
      closeSheet();
      return view.reload();
    };
    sheet(title, form("Save", send, field("Note", text), h(".fill", field("Mark", mark), author && field("Your name", author)), about && field("About", about)));
  }

  function addNote({ action_id, round, text }) {
    const about = select([["action", pretty(text)], ["round", `Round ${round}`], ["game", "The whole game"]], "action");
    noteSheet("Add a note", {}, (body) => call("annotations", { ...body, ...{ action: { action_id }, round: { round } }[about.value] }), about);
  }

  async function whatIf({ action_id, seats }, seat) {
    const layout = (await api(`rules${query({ rules: view.round().rules, players: seats.length })}`)).keypad;
    const [variation, pad] = [[], keypad((cards) => add({ type: "play", cards }))];
    const leave = () => fill(stage, view.element);
    let last;
    const add = (action) => {
      const by = (player) => (closeSheet(), show([...variation, { ...action, player }]));
      return last.turn ? by(last.turn) : sheet("Who plays it?", h(".two", seats.map(({ name }) => button("", name, () => by(name)))));
    };
    const save = () => noteSheet("Keep this line", {}, (body) => call("annotations", { ...body, action_id, variation }).then(leave));

    async function show(line) {
      const { frames, plays, shape, finish } = await call("variations", { action_id, variation: line });
      variation.splice(0, Infinity, ...line);
      last = frames.at(-1);
      fill(stage, h(".viewer", h(".board.felt", board(last, seat)), h(".stack",
        h("p", { role: "status" }, h("b", finish.length ? `It would finish ${finish.join(", ")}.` : `What if: ${last.turn ?? "someone"} to play`)),
        line.length > 0 && findingLines(last), pad.show({ layout, shape, plays }),
        h(".fill.controls", button("", "Back", () => show(line.slice(0, -1)), { disabled: !line.length }), button("", "Pass", () => add({ type: "pass" })),
          button("", "Close", leave), writes && button(".main", "Keep", save, { disabled: !line.length })))));
    }
    return show([]);
  }

  const momentAt = (frame) => endgames.get(frame.round)?.moments.find((each) => each.action_id === frame.action_id);

  function endgameLine(frame) {
    const [found, moment] = [endgames.get(frame.round), momentAt(frame)];
    if (!found) return null;
    const lost = found.moments.filter((each) => each.thrown_away);
    const verdict = moment && `${moment.player} could force ${ordinal(moment.best_place)} with “${pretty(moment.best_play)}”. ${
      moment.thrown_away ? `After this play, only ${ordinal(moment.place_after)}.` : "This play keeps that."}`;
    return h(".panel", verdict && h(moment.thrown_away ? "b.bad" : "b", verdict), h("small", found.message),
      found.moments.length > 0 && h(".row", button("", "Start of the endgame", () => view.open(frame.round, found.moments[0].action_id)),
        lost.map((each) => button("", `▼ ${pretty(each.played)}`, () => view.open(frame.round, each.action_id)))));
  }

  const search = async ({ round }) => (endgames.set(round, await call(`rounds/${round}/endgame`)), view.redraw());
  const view = viewer(stage, {
    load: (round) => call(`rounds/${round}/frames`),
    lineOf: async ({ action_id, variation }) => (await call("variations", { action_id, variation })).frames.slice(1),
    moved: (round, { action_id }, seat) => rewrite(`#/replay/${id}${query({ round, at: action_id, as: seat })}`),
    badge: (frame) => momentAt(frame)?.thrown_away && "▼",
    tools: (frame, seat) => [
      h(".fill", writes && button("", "Note", () => addNote(frame)), button("", "What if", () => whatIf(frame, seat)), button("", "Endgame", () => search(frame)),
        button("", "Link", () => sheet("Link to this moment", h("p.soft", "It opens on any phone that is signed in to this game."), copyable(location.href, "Link", 2)))),
      endgameLine(frame),
    ],
    noteTools: (note) => note.yours && h(".row",
      button("", "Edit", () => noteSheet("Edit the note", note, (body) => call(`annotations/${note.id}`, body, { method: "PATCH" }))),
      button("", "Remove", () => call(`annotations/${note.id}`, null, { method: "DELETE" }).then(view.reload))),
  }, signal);

  // Safari allows only so many changes of address a minute, and scrubbing would pass that.
  let settling;
  const rewrite = (hash) => (clearTimeout(settling), (settling = setTimeout(() => signal.aborted || history.replaceState(null, "", hash), 200)));
  return view.open(Number(params.get("round")) || 1, Number(params.get("at")), params.get("as") ?? "");
}
