// Disputes: the verdict, the table's say, and the host's ruling.
import { newKey } from "./api.js";
import { faces, pretty } from "./cards.js";
import { button, field, fill, h, select } from "./dom.js";
import { form, sheet } from "./ui.js";

const DECISIONS = { uphold: "Uphold", dismiss: "Dismiss", let_stand: "Let stand" };
const REMEDIES = [["", "None"], ["take_back", "Take back and replay from there"], ["correct", "Correct the record"], ["adjust", "Adjust points"], ["demote", "Drop to last place"]];

export const contest = async (game, body) => disputeSheet(game, (await game.call("disputes", body, { key: newKey() })).id);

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

function rulingForm(game, dispute, post) {
  const decision = select(Object.entries(DECISIONS), dispute.verdict === "irregular" ? "uphold" : "dismiss");
  const player = select([["", "The offender"], ...Object.keys(game.state.scores)], "");
  const [points, line, extra] = [select(["-5", "-3", "-2", "-1", "1", "2", "3"], "-1"), h("input", { value: dispute.contested }), h(".fill")];
  const details = { correct: [field("What really happened (empty: nothing)", line)], adjust: [field("Whose", player), field("Points", points)], demote: [field("Who", player)] };
  const remedy = select(REMEDIES, "", { onchange: () => fill(extra, details[remedy.value]) });
  const adopt = select([["", "No change"], ...dispute.alternatives.map((each, at) => [`${at}`, `${each.option}=${each.value}`])], "");
  const send = () => {
    const [type, rule] = [remedy.value, dispute.alternatives[adopt.value]];
    const more = type === "correct" ? line.value && { line: line.value } : { ...(player.value && { player: player.value }), points: Number(points.value) };
    return post("ruling", { decision: decision.value, ...(type && { remedy: { type, ...more } }), ...(rule && { adopt: { [rule.option]: rule.value } }) });
  };
  return h(".panel", form("Give the ruling", send, h(".fill", field("Ruling", decision), field("Remedy", remedy)), extra,
    dispute.alternatives.length > 0 && field("House rule from the next round on", adopt)));
}

/** Follows the game while it is open: votes arrive, and later play may settle the verdict. */
export async function disputeSheet(game, id) {
  const [facts, talk, acts] = [h(".stack"), h(".stack", { "aria-live": "polite" }), h(".stack")];
  const { you } = game.state;
  const post = (path, body) => game.call(`disputes/${id}/${path}`, body, { key: newKey() }).then(show);
  const [text, voter] = [h("input", { required: true }), select(game.state.players, game.state.players[0])];
  let status;

  function show(dispute) {
    const { ruling, tally, votes } = dispute;
    fill(facts, h("p.soft.text", `${dispute.by} contests “${pretty(dispute.contested)}”. ${dispute.text}`), evidence(dispute));
    const vote = (decision) => post("votes", { decision, ...(game.isHost && { player: voter.value }) });
    fill(talk, dispute.comments.map((each) => h("p.text", h("b", `${each.by}: `), each.text)),
      h(".fill", Object.entries(DECISIONS).map(([decision, label]) => button("", `${label} (${tally[decision]})`, () => vote(decision), {
        "data-id": decision, "aria-pressed": votes[you.player] === decision, disabled: !!ruling || you.role === "spectator" }))),
      ruling && h(".panel", h("b", `Ruling: ${DECISIONS[ruling.decision]}`), h("p.text", `${ruling.text} ${ruling.remedy}`)));
    if (status === dispute.status || you.role === "spectator") return;
    status = dispute.status;
    fill(acts, !ruling && game.isHost && [field("Enter the vote of", voter), rulingForm(game, dispute, post)],
      form("Add comment", () => post("comments", { text: text.value }).then(() => (text.value = "")), field("Comment", text)));
  }

  const watch = () => (facts.isConnected ? game.call(`disputes/${id}`).then(show, () => {}) : game.watchers.delete(watch));
  show(await game.call(`disputes/${id}`));
  sheet("The referee", facts, talk, acts);
  game.watchers.add(watch);
}
