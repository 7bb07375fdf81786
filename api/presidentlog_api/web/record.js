// The record of a round, the referee's findings, and corrections.
import { pretty } from "./cards.js";
import { contest } from "./dispute.js";
import { button, field, h, plural, when } from "./dom.js";
import { closeSheet, form, sheet, toast } from "./ui.js";

const entryButton = (game, entry, note = "") =>
  button(".item", [h(`span${when(entry.void, "void")}`, pretty(entry.text)), note && h("small.bad", note),
    entry.corrections.map((each) => h("small", `${each.op.replace("_", " ")} by ${each.by}${each.reason && `: ${each.reason}`}`))], () => entrySheet(game, entry));

/** The newest first. `marked` are the entries that a finding rests on. */
export async function recordSheet(game, round, marked = []) {
  const { actions } = await game.call(`actions?round=${round}`);
  const other = (label, number) => button("", label, () => recordSheet(game, number), { disabled: number < 1 || number > game.state.round });
  const shown = actions.filter((entry) => entry.action.type !== "start" && (!marked.length || marked.includes(entry.action_id)));
  sheet(`The record: round ${round}`, h("p.soft", marked.length ? "It rests on these entries. Tap one that is wrong." : "Tap an entry to correct or contest it."),
    marked.length ? other("Show the whole round", round) : h(".two", other("Earlier round", round - 1), other("Later round", round + 1)),
    shown.reverse().map((entry) => entryButton(game, entry)));
}

export async function findingsSheet(game) {
  const [{ findings, cannot_tell }, { actions }] = await Promise.all([game.call("findings"), game.call("actions")]);
  const entry = (id, note = "") => entryButton(game, actions.find((each) => each.action_id === id), note);
  sheet("Check the record", !findings.length && h("p", "Nothing that this phone can see breaks a rule."), cannot_tell.map((each) => h("p.undecided", each)),
    findings.map((finding) => h(".panel", h("b.bad", finding.message), h("p.quote", h("b", `${finding.rule} `), finding.rule_text), entry(finding.action_id),
      finding.rests_on.length > 0 && [h("p.soft", "A mistap is the likeliest cause. It rests on these entries; tap one to fix it."),
        finding.rests_on.map((id) => entry(id, id === finding.proven_at ? "This proves it." : ""))])));
}

function entrySheet(game, entry) {
  const { action_id, action } = entry;
  if (game.state.you.role === "spectator") return;
  const [line, reason] = [h("input", { required: true, autocapitalize: "off" }), h("input")];
  const correct = (op, more = {}) => preview(game, "corrections", { op, action_id, reason: reason.value, ...more });
  const rewrite = (title, op, value) => () => sheet(title, form("Check the change", () => correct(op, { line: line.value }),
    field("As in the notation, such as “Bob: 9 9” or “Bob: pass”", Object.assign(line, { value })), field("Reason (optional)", reason)));
  const undone = entry.corrections.filter((each) => each.stands).at(-1);
  const isDeal = action.type === "deal";
  sheet(pretty(entry.text), h("p.soft", `Entered by ${entry.by}.`),
    h(".two", !entry.void && [
      button("", "Replace it", rewrite("What really happened?", "replace", isDeal ? `${action.dealer}: deals` : entry.text)),
      button("", "Insert before it", rewrite("What was missed?", "insert_before", "")),
      button("", "It never happened", () => correct("void")),
      button("", "Contest it", () => contest(game, { action_id })),
      isDeal && button("", "Contest the exchange", () => contest(game, { action_id, exchange: true })),
    ], undone && button("", "Undo the correction", () => correct("void", { action_id: entry.voided_by ?? undone.action_id }))));
}

/** What a dry run would change, as the items of a list. */
export function changeLines({ voided, added, findings_added, findings_removed, before, after }) {
  const listed = (values) => Object.entries(values).map((each) => each.join(" ")).join(", ");
  const differs = (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  return [
    voided.length > 0 && h("li.panel", h("b.bad", `Voids ${plural(voided.length, "action")}`), voided.map((each) => h("p.void", pretty(each.text)))),
    added.length > 0 && h("li.panel", h("b", `Puts in ${plural(added.length, "action")}`), added.map((each) => h("p", pretty(each.text)))),
    findings_removed.map((each) => h("li.legal", `No longer found: ${each.message}`)),
    findings_added.map((each) => h("li.bad", `Will be flagged: ${each.message}`)),
    after.rounds.filter((round, at) => round.complete && `${round.finish}` !== `${before.rounds[at]?.finish}`).map((round) => h("li", `Round ${round.number}: ${round.finish.join(", ")}`)),
    differs("scores") && h("li", `Scores: ${listed(after.scores)}`),
    differs("counts") && h("li", `Cards left: ${listed(after.counts)}`),
    differs("turn") && after.turn && h("li", `It will be ${after.turn}'s turn.`),
  ].flat().filter(Boolean);
}

/** Shows what a correction would change, and stores it on a second tap. */
export async function preview(game, path, body) {
  const changes = changeLines(await game.call(path, { ...body, dry_run: true }));
  const store = () => game.call(path, body).then(() => (closeSheet(), toast("The record is corrected.")));
  sheet("What this changes", form("Correct the record", store, changes.length ? h("ul.stack", changes) : h("p", "Nothing else changes.")));
}
