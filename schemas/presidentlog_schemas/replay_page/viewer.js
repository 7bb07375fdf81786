// Steps through a round's frames. The replay page and the exported file both use it.
import { faces, pretty } from "./cards.js";
import { lineChart } from "./chart.js";
import { button, fill, h, ordinal, select, when } from "./dom.js";

/** With a `seat`, only that player's hand and gifts are face up. */
export function board(frame, seat = "") {
  const hand = ({ name, title, out, place, passed }) => {
    const { cards, inferred } = frame.hands[name];
    const status = out || place ? (place ? ordinal(place) : "out") : passed ? "passed" : title;
    return h(`.hand${when(name === frame.turn, "due")}`, h("div", h("b", name), h("small", status)), seat && seat !== name ? faces(cards.map(() => "?")) : faces(cards, inferred));
  };
  return [
    frame.seats.map(hand),
    h(".heap", frame.pile.slice(-3).map((play) => faces(play.cards))),
    h("p.said", h("b", lineFor(frame, seat)), frame.effects.join(" "), frame.reversed && " Lowest is best.", frame.turned && " ↺"),
  ];
}

function lineFor({ text, action }, seat) {
  const secret = seat && ["hold", "give"].includes(action.type) && ![action.player, action.to].includes(seat);
  return secret ? `${action.player}: ${action.to ? `gives to ${action.to}` : "is dealt a hand"}` : pretty(text);
}

export const findingLines = (frame) => frame.findings.map((each) => h("p.bad", h("b", each.message), ` (${each.rule})`));

/** `hooks` has load(round), lineOf(note), and optionally moved(round, frame, seat), tools(frame, seat), noteTools(note), badge(frame). */
export function viewer(root, hooks, signal = undefined) {
  const [felt, remarks, chart, moves, pickers] = [h(".board.felt", { "aria-live": "polite" }), h(".stack"), h(".panel"), h(".moves"), h(".fill")];
  const slider = h("input", { type: "range", min: 0, "aria-label": "Moment", oninput: () => go(Number(slider.value)) });
  let data, frames, at, timer, touched;
  let seat = "";
  let mainLine = null; // where to return to from a variation

  async function open(round, actionId = null, from = seat) {
    [data, seat, mainLine] = [await hooks.load(round), from, null];
    if (!frames) fill(root, element); // not before, or a quick tap would find nothing to step through
    list(data.frames, data.frames.findIndex((frame) => frame.action_id === actionId));
  }

  function list(shown, start) {
    frames = shown;
    slider.max = frames.length - 1;
    const numbers = Array.from({ length: data.rounds }, (_, index) => [index + 1, `Round ${index + 1}`]);
    const views = [["", "Every hand"], ...frames[0].seats.map(({ name }) => [name, `As ${name} saw it`])];
    fill(pickers, select(numbers, data.round, { "aria-label": "Round", onchange: ({ target }) => open(Number(target.value)) }),
      select(views, seat, { "aria-label": "View", onchange: ({ target }) => ((seat = target.value), list(frames, at)) }));
    fill(moves, frames.map((frame, index) => {
      const flagged = frame.findings.length || frame.disputes?.some((each) => !each.unrecorded);
      const signs = [...(frame.notes ?? []).map((note) => note.mark || "✎"), flagged && "⚑", (frame.corrections?.length || frame.disputes?.some((each) => each.unrecorded)) && "↺", hooks.badge?.(frame)];
      return button(".item", [lineFor(frame, seat), " ", h("b", signs.filter(Boolean).join(" "))], () => go(index));
    }));
    go(start);
  }

  function noteBlock(note) {
    const enter = async () => ([mainLine] = [mainLine ?? at], list([data.frames[mainLine], ...(await hooks.lineOf(note))], 1));
    return h(".panel", h("p.text", note.voided && h("small", `On “${pretty(note.voided)}”, which was voided: `), note.mark && h("b", `${note.mark} `), note.text, note.author && h("small", ` – ${note.author}`)),
      note.lines.length > 0 && button(".item", `What if: ${note.lines.map(pretty).join("; ")}`, enter), hooks.noteTools?.(note));
  }

  function go(index) {
    at = Math.max(0, Math.min(frames.length - 1, index));
    const [frame, real] = [frames[at], mainLine === null];
    slider.value = at;
    fill(felt, board(frame, seat));
    felt.style.minHeight = `${felt.offsetHeight}px`; // so that the buttons below do not move as hands shrink
    const back = () => ([at, mainLine] = [mainLine, null], list(data.frames, at));
    fill(remarks, real ? hooks.tools?.(frame, seat) : button(".main", "This is a variation. Back to the game", back), findingLines(frame), real && [
      frame.corrections.map((each) => h("p.soft", `Corrected by ${each.by}: ${each.op.replace("_", " ")}${seat ? "" : ` “${pretty(each.text)}”`}. ${each.reason}`)),
      frame.disputes.map(({ by, text, ruling, unrecorded }) => h("p.quote.text", h("b", `${unrecorded ? `“${pretty(unrecorded)}”, not in the record, was contested` : "Contested"} by ${by}. `), text, " ",
        ruling ? `Ruling: ${ruling.decision.replace("_", " ")}. ${ruling.text} ${ruling.remedy}` : "No ruling yet.")),
      [...(at ? [] : data.notes), ...frame.notes, ...frame.notes_on_voided].map(noteBlock),
      at === frames.length - 1 && data.result.complete && h("p", data.result.finish.map((name, place) => `${name}: ${data.result.titles[place]}`).join(" · ")),
    ]);
    const series = frame.seats.map(({ name }) => ({ name, values: frames.map((each) => each.counts[name]) }));
    fill(chart, h("h3", "Cards left"), lineChart("Cards left in each hand", series, at), h("small", "Pale blue cards with a dashed edge are inferred from the play."));
    [...moves.children].forEach((move, place) => move.setAttribute("aria-current", place === at));
    moves.scrollTop = moves.children[at].offsetTop - 120;
    if (real) hooks.moved?.(data.round, frame, seat);
  }

  function autoplay(on = !timer) {
    clearInterval(timer);
    timer = on && setInterval(() => (at < frames.length - 1 && !signal?.aborted ? go(at + 1) : autoplay(false)), 900);
    player.setAttribute("aria-pressed", !!timer);
  }

  const trick = (way) => () => {
    const starts = frames.map((_, index) => index).filter((index) => !index || frames[index].trick !== frames[index - 1].trick);
    go(way > 0 ? starts.find((index) => index > at) ?? frames.length : starts.filter((index) => index < at).pop() ?? 0);
  };
  const round = (way) => () => data.round + way >= 1 && data.round + way <= data.rounds && open(data.round + way);
  const keys = {
    ArrowLeft: () => go(at - 1), ArrowRight: () => go(at + 1), ArrowUp: trick(-1), ArrowDown: trick(1),
    PageUp: round(-1), PageDown: round(1), Home: () => go(0), End: () => go(frames.length), " ": () => autoplay(),
  };
  const control = (sign, label, key) => button("", sign, keys[key], { "aria-label": label, title: label });
  const player = control("Play", "Autoplay", " ");
  addEventListener("keydown", (event) => {
    const busy = document.querySelector("dialog") || !felt.isConnected || document.activeElement.matches(`input, select, textarea${event.key === " " ? ", button, a" : ""}`);
    if (keys[event.key] && !busy && !event.altKey && !event.metaKey) event.preventDefault(), keys[event.key]();
  }, { signal });
  felt.onpointerdown = (event) => (touched = event.clientX);
  felt.onpointerup = ({ clientX }) => Math.abs(clientX - touched) > 40 && go(at + Math.sign(touched - clientX));
  const element = h(".viewer",
    h(".stack", felt, h(".fill.controls", control("«", "Previous trick", "ArrowUp"), control("‹", "Back a step", "ArrowLeft"), player,
      control("›", "Forward a step", "ArrowRight"), control("»", "Next trick", "ArrowDown")), slider, remarks),
    h(".stack", pickers, chart, moves));
  return { open, element, redraw: () => list(frames, at), reload: () => open(data.round, frames[at].action_id), round: () => data };
}
