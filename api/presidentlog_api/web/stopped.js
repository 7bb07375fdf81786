// What to do with taps that could not be stored.
import { pretty } from "./cards.js";
import { contest } from "./dispute.js";
import { button, h, plural } from "./dom.js";
import { ourRuleSheet } from "./ours.js";
import { recordSheet } from "./record.js";
import { lineOf } from "./session.js";
import { choice, copyable, sheet } from "./ui.js";

const asNotation = (game) => game.queue.taps.map((tap) => lineOf(tap.action)).join("\n");

export const queueSheet = (game) =>
  sheet("Waiting to be sent", h("p", game.offline ?? "", " Your taps are kept on this phone, and will be sent in order."), copyable(asNotation(game), "Queued taps"));

export function stoppedSheet(game) {
  const [problem, { taps }] = [game.stopped, game.queue];
  const { action } = taps[0];
  const resolving = (label, change, spec = "") => choice(label, () => game.resolve(change), spec);
  const drop = (queue) => queue.taps.shift();
  const rest = taps.length > 1 && [
    h("p.soft", `${plural(taps.length - 1, "more tap")} waiting behind it.`),
    h(".two", button("", "Copy them out", () => queueSheet(game)), resolving("Discard them all", (queue) => queue.taps.splice(0))),
  ];
  const isUndo = action.type === "undo";
  const tapped = h("p", h("b", isUndo ? `Undo${action.meant ? ` “${pretty(action.meant)}”` : ""}` : pretty(lineOf(action))));
  const goOn = () => game.refresh().then(() => game.resolve((queue) => (queue.version = game.state.version)));
  if (game.state.you.role === "spectator") {
    return sheet("The recording was handed over", h("p", "This phone only watches now, and could not send:"), tapped,
      h(".two", button(".main", "Copy the taps out", () => queueSheet(game)), resolving("Discard them", (queue) => queue.taps.splice(0))));
  }
  if (problem.code === "version_conflict") {
    return sheet("The game has moved on", h("p", `Another phone got in first. The record now ends with “${pretty(game.state.last?.text ?? "the start")}”. You tapped:`),
      tapped, isUndo && h("p.soft", "Undo would now take back something else. Put it right under Menu → The record."),
      h(".two", resolving("Discard it", drop, ".main"), !isUndo && choice("Record it anyway", goOn)), rest);
  }
  if (problem.code === "seat_taken") {
    const { seats } = game.state.recorders;
    const theirs = (action.player ? [action.player] : Object.keys(seats)).filter((name) => seats[name] === "elsewhere");
    const takeBack = (name) => choice(`Take ${name}'s seat back`, () => game.handBack(name).then(() => game.resolve(() => {})));
    return sheet(problem.detail, tapped, h("p.soft", "If both phones do it, it may be done twice."),
      h(".two", resolving("Leave it to them", drop, ".main"), resolving("Do it from here", (queue) => (queue.taps[0].action.override = true))),
      game.isHost && !isUndo && theirs.map(takeBack), rest);
  }
  if (problem.code === "not_recording") {
    return sheet("Another phone is recording", tapped,
      h(".two", resolving("Discard it", drop, ".main"), choice("Take over, and record it", () => game.takeUp().then(() => game.resolve(() => {})))), rest);
  }
  if (!problem.rule) {
    return sheet("That could not be recorded", tapped, h("p.bad", problem.detail), h(".two", resolving("Discard it", drop, ".main"), resolving("Try again", () => {})), rest);
  }
  const instead = (label, act) => choice(label, () => (game.resolve(drop), act()));
  const { round, override, ...refused } = action;
  const ourRule = () => ourRuleSheet(game, { action: refused }, {
    version: game.queue.version,
    adopted: (receipt) => game.refresh().then(() => game.resolve((queue) => (queue.version = receipt?.version ?? queue.version))),
    back: () => stoppedSheet(game),
  });
  return sheet(problem.inferred ? "That does not fit the record" : "That breaks a rule",
    h("p.bad", h("b", problem.message)),
    h("p.quote", h("b", `${problem.rule} `), problem.rule_text),
    h(".two", resolving("Take it back", drop, ".main"), resolving("Let it stand", (queue) => (queue.taps[0].action.let_stand = true))),
    button("", "That's our rule", ourRule),
    problem.code === "not_your_turn" && choice("The record has caught up: try again", goOn),
    taps.length === 1 && h(".fill",
      ["play", "pass"].includes(action.type) && instead("Contest it", () => contest(game, { action: { ...action, override: undefined }, action_id: problem.after })),
      problem.inferred && instead("Fix an earlier entry", () => recordSheet(game, game.state.round, problem.rests_on))),
    rest);
}
