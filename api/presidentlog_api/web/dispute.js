// Disputes: the verdict, the table's say, and the host's ruling.
import { faces, pretty } from "./cards.js";
import { button, field, fill, h, select } from "./dom.js";
import { ourRuleSheet } from "./ours.js";
import { changeLines } from "./record.js";
import { form, sheet } from "./ui.js";

const DECISIONS = { uphold: "Uphold", dismiss: "Dismiss", let_stand: "Let stand" };
const REMEDIES = [["", "None"], ["take_back", "Take back and replay from there"], ["correct", "Correct the record"], ["adjust", "Adjust points"], ["demote", "Drop to last place"]];

export const contest = async (game, body) => disputeSheet(game, (await game.call("disputes", body)).id);

export async function disputesSheet(game) {
  const { disputes } = await game.call("disputes");
  sheet("Disputes", !disputes.length && h("p", "Nothing has been contested."), disputes.reverse().map((each) =>
    button(".item", [pretty(each.contested), h("small", `${each.verdict} · ${each.ruling ? DECISIONS[each.ruling.decision] : "open"}`)], () => disputeSheet(game, each.id))));
}

function evidence(dispute) {
  const { table, proof, alternatives } = dispute;
  const top = table.pile.at(-1);
  return [
    h(`p.verdict.${dispute.verdict}`, dispute.verdict), h("p", h("b", dispute.message)),
    h("p.quote", h("b", `${dispute.rule} `), dispute.rule_text),
    h(".panel", h("h3", "The table as it stood"),
      h(".row", top ? [faces(top.cards), `by ${top.player}.`] : "The pile was empty.", table.turn && ` ${table.turn} was due.`),
      h("small", table.seats.map((seat) => `${seat.name} ${seat.count}${seat.passed ? " (passed)" : ""}`).join(" · ")),
      h("h3", "The evidence"), h("ol", proof.map((each) => h("li", pretty(each.text))))),
    alternatives.length > 0 && h("details", { open: alternatives.length < 3 }, h("summary", "House rules that would change this"),
      h("ul.stack", alternatives.map((each) => h("li.soft", each.message)))),
  ];
}

/** Stores a ruling or its undoing, after showing what it changes in the record. If play moves on, it shows that again. */
async function previewed(game, id, path, body, label, again = false) {
  const route = `disputes/${id}/${path}`;
  const dryRun = await game.call(route, { ...body, dry_run: true });
  const changes = changeLines(dryRun);
  const store = () => game.call(route, { ...body, expected_version: dryRun.version }).then(() => disputeSheet(game, id),
    (problem) => (problem.code === "version_conflict" ? previewed(game, id, path, body, label, true) : Promise.reject(problem)));
  if (!changes.length) return store();
  sheet("What this changes", again && h("p.bad", "Play has moved on. This is what it changes now."),
    form(label, store, h("ul.stack", changes)), button("", "Back", () => disputeSheet(game, id)));
}

function rulingForm(game, dispute) {
  const decision = select(Object.entries(DECISIONS), dispute.verdict === "irregular" ? "uphold" : "dismiss", { onchange: () => offerRemedies() });
  const player = select([["", "The offender"], ...Object.keys(game.state.scores)], "");
  const [points, line, extra] = [select(["-5", "-3", "-2", "-1", "1", "2", "3"], "-1"), h("input", { value: dispute.contested }), h(".fill")];
  const details = { correct: [field("What really happened (empty: nothing)", line)], adjust: [field("Whose", player), field("Points", points)], demote: [field("Who", player)] };
  const remedy = select(REMEDIES, "", { onchange: () => fill(extra, details[remedy.value]) });
  const offerRemedies = () => {
    for (const option of remedy.options) option.disabled = decision.value === "let_stand" && ["take_back", "correct"].includes(option.value);
    if (remedy.selectedOptions[0].disabled) (remedy.value = ""), fill(extra);
  };
  const adopt = select([["", "No change"], ...dispute.alternatives.map((each, at) => [`${at}`, `${each.option}=${each.value}`])], "");
  const send = () => {
    const [type, rule] = [remedy.value, dispute.alternatives[adopt.value]];
    const more = type === "correct" ? line.value && { line: line.value } : { ...(player.value && { player: player.value }), points: Number(points.value) };
    const ruling = { decision: decision.value, ...(type && { remedy: { type, ...more } }), ...(rule && { adopt: { [rule.option]: rule.value } }) };
    return previewed(game, dispute.id, "ruling", ruling, "Confirm the ruling");
  };
  return h(".panel", form("Give the ruling", send, h(".fill", field("Ruling", decision), field("Remedy", remedy)), extra,
    dispute.alternatives.length > 0 && field("House rule from the next round on", adopt)));
}

/** Follows the game while it is open: votes arrive, and later play may settle the verdict. */
export async function disputeSheet(game, id) {
  const [facts, talk, acts] = [h(".stack"), h(".stack", { "aria-live": "polite" }), h(".stack")];
  const { you } = game.state;
  const post = (path, body) => game.call(`disputes/${id}/${path}`, body).then(show);
  const text = h("input", { required: true });
  let status;

  /** The host is asked each time whose vote it is, and cannot change one that came from a player's own phone. */
  function askWhose(dispute, decision) {
    const enter = (player) => game.call(`disputes/${id}/votes`, { decision, player }).then(() => disputeSheet(game, id));
    const voter = (name) => button("", [name, dispute.votes[name] && h("small.item", `voted: ${DECISIONS[dispute.votes[name]]}`)], () => enter(name),
      { disabled: dispute.own_votes.includes(name), "aria-label": name });
    sheet(`Who votes “${DECISIONS[decision]}”?`, h(".two", game.state.players.map(voter)), button("", "Back", () => disputeSheet(game, id)));
  }

  function show(dispute) {
    const { ruling, tally, votes } = dispute;
    fill(facts, h("p.soft.text", `Contested by ${dispute.by}: “${pretty(dispute.contested)}”. ${dispute.text}`),
      dispute.unrecorded && !dispute.refused && h("p.undecided", "This play is no longer in the record."), evidence(dispute));
    const vote = (decision) => (game.isHost ? askWhose(dispute, decision) : post("votes", { decision }));
    fill(talk, dispute.comments.map((each) => h("p.text", h("b", `${each.by}: `), each.text)),
      h(".fill", Object.entries(DECISIONS).map(([decision, label]) => button("", `${label} (${tally[decision]})`, () => vote(decision), {
        "data-id": decision, "aria-pressed": votes[you.player] === decision, disabled: !!ruling || you.role === "spectator" }))),
      ruling && h(".panel", h("b", `Ruling: ${DECISIONS[ruling.decision]}`), h("p.text", `${ruling.text} ${ruling.remedy}`.trim()),
        game.isHost && button("", "Undo the ruling", () => previewed(game, id, "reopening", {}, "Undo the ruling"))));
    if (status === dispute.status || you.role === "spectator") return;
    status = dispute.status;
    const about = { action_id: dispute.action_id, ...(dispute.refused && { line: dispute.unrecorded }) };
    const again = () => disputeSheet(game, id);
    const ours = dispute.verdict === "irregular" && dispute.table.round === game.state.round && (dispute.refused || !dispute.unrecorded) &&
      button("", "That's our rule", () => ourRuleSheet(game, about, { adopted: again, back: again }));
    fill(acts, !ruling && game.isHost && [ours, rulingForm(game, dispute)],
      form("Add comment", () => post("comments", { text: text.value }).then(() => (text.value = "")), field("Comment", text)));
  }

  const watch = () => (facts.isConnected ? game.call(`disputes/${id}`).then(show, () => {}) : game.watchers.delete(watch));
  show(await game.call(`disputes/${id}`));
  sheet("The referee", facts, talk, acts);
  game.watchers.add(watch);
}
