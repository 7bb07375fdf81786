// “That's our rule”: the table says that a play is allowed, and picks the rule that allows it.
import { button, fill, h } from "./dom.js";
import { closeSheet, sheet, toast } from "./ui.js";

/** `about` names the play as the route does. `adopted` gets the receipt, and `back` leaves without a change. */
export async function ourRuleSheet(game, about, { version = undefined, adopted, back }) {
  const body = sheet("Which is your rule?", h("p.soft", { role: "status" }, "Looking for it…"));
  const { offers, last_resort, message } = await game.call("rule-suggestions", about);
  const adopt = async (options, said) => {
    for (const each of body.querySelectorAll("button")) each.disabled = true;
    try {
      const receipt = await game.call("adoptions", { options, expected_version: version });
      closeSheet();
      await adopted(receipt);
      if (!document.querySelector("dialog")) toast(`Your rule now: ${said}`);
    } catch (problem) {
      if (problem.code !== "version_conflict") throw problem;
      await game.refresh();
      await adopted(null);
    } finally {
      for (const each of body.querySelectorAll("button")) each.disabled = false;
    }
  };
  const offer = ({ options, sentence }) => button(".item.rule", sentence, () => adopt(options, sentence), { disabled: !game.isHost });
  const unrefereed = last_resort && button("", "Just keep the record, with no referee", () => adopt(last_resort.options, "no referee."), { disabled: !game.isHost });
  const noneOfThese = () => fill(body, h("p", "You can let this one play stand. Or, if it will come up again, record the game without a referee: scores, replays and notes all still work."), unrefereed, button("", "Back", back));
  const how = game.isHost ? "Tap one to play by it, this round too. Undo takes it back." : "The host's phone can adopt one. To ask for that, go back and contest the play.";
  fill(body, h("p.soft", offers.length ? `${message} ${how}` : "No small change of the rules would allow that. It may be a slip in the record, or a rule that the referee cannot follow."),
    offers.map(offer), button("", offers.length ? "None of these" : "Back", offers.length && unrefereed ? noneOfThese : back), !offers.length && unrefereed);
}
