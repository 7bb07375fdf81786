// Choosing rules, the rule sheet, and the quick judge.
import { api, ownerToken, query } from "./api.js";
import { faces } from "./cards.js";
import { button, field, fill, h, select } from "./dom.js";
import { cardPicker } from "./keypad.js";
import { bar, keep, recall } from "./ui.js";

const sheetFor = (rules) => api(`rules${query({ rules })}`, { token: null });

/** A rulebook and its house rules, in plain words. The server says what each choice means, and refuses a bad mix. */
export async function rulesForm(start, changed = (_) => {}) {
  const { rulebooks } = await api("rulebooks", { token: null });
  const savedRules = () => api("saved-rules").then((all) => all.saved, () => []);
  let mine = ownerToken() ? await savedRules() : [];
  const [head, options, problem] = [h(".stack"), h(".stack"), h("p.bad", { role: "alert" })];
  let current, asking;

  /** Leaving a field asks the server about it, and a button tapped straight after must wait for the answer. */
  const text = async () => (asking ? await asking : current).rules;

  async function choose(wanted) {
    try {
      current = await (asking = sheetFor(wanted)).finally(() => (asking = null));
      fill(problem);
    } catch (error) {
      fill(problem, error.detail).scrollIntoView({ block: "nearest" });
      current ??= await sheetFor("pa");
    }
    const books = [...rulebooks.map((book) => [book.name, book.title]), ...mine.map((each) => [each.rules, each.name])];
    const value = mine.some((each) => each.rules === current.rules) ? current.rules : current.name;
    fill(head, field("Rulebook", select(books, value, { "data-id": "book", onchange: (event) => choose(event.target.value) })),
      h("small", `${current.summary} For ${current.players.join(" to ")} players.`), current.rules !== current.name && h("small", h("b", current.rules)));
    fill(options, current.options.map(optionField));
    changed(current);
  }

  function optionField(option) {
    const set = (value) => {
      const chosen = current.options.map((each) => ({ ...each, ...(each === option && { value }) })).filter((each) => each.value !== each.usual);
      return choose([current.name, ...chosen.map((each) => `${each.name}=${each.value}`)].join(", "));
    };
    const own = h("input", { placeholder: option.other, "aria-label": option.other, hidden: true, onchange: () => set(own.value) });
    const label = (value) => ({ on: "Yes", off: "No" })[value] ?? value.replace("_", " ");
    const choices = [...option.choices.map(({ value }) => [value, label(value)]), ...(option.other ? [["", "Something else…"]] : [])];
    const onchange = ({ target }) => (target.value ? set(target.value) : ((own.hidden = false), own.focus()));
    return h("div", field(option.question, select(choices, option.value, { "data-id": option.name, onchange })), own,
      h("small", option.choices.find((each) => each.value === option.value).meaning));
  }

  const [name, saved] = [h("input", { maxlength: 40 }), h("small", { role: "status" })];
  const save = async () => {
    if (!name.value.trim()) return name.focus();
    mine = await api("saved-rules", { body: { name: name.value, rules: await text() } }).then(savedRules);
    fill(saved, `Saved as ${name.value}.`);
    return choose(current.rules);
  };
  const onkeydown = (event) => event.key === "Enter" && event.target.matches("input") && (event.preventDefault(), event.target === name ? save() : event.target.blur());
  await choose(start);
  const saving = ownerToken() && h(".fill", field("Save these rules as", name), button(".fit", "Save rules", save));
  return { element: h(".stack", head, h("details", { onkeydown }, h("summary", "House rules"), h(".stack", options, saving, saved)), problem), text };
}

export async function rulesPage(root, params) {
  const body = h(".stack");
  const rules = await rulesForm(params.get("rules") ?? "pa", (shown) => {
    history.replaceState(null, "", `#/rules${query({ rules: shown.rules, game: params.get("game") })}`);
    fill(body, h(".panel", h("h3", "Weakest to strongest"), h("p", h("b", shown.order.join(" · ").replace("JK", "★")))),
      h(".panel", shown.sheet.map((rule) => h("p", h("b", `${rule.id} `), rule.text, rule.ruling && h("small", " (ruling)")))),
      h(".panel", h("h3", "Examples"), shown.examples.map((each) => h("p", h(each.legal ? "b.legal" : "b.bad", each.legal ? "Yes. " : "No. "), each.text))),
      h("small", "A ruling is this project's decision where published rules are silent."));
  });
  fill(root, bar("Rule sheet", params.get("game") ? `#/game/${params.get("game")}` : "#/"), h(".page", rules.element, body));
}

export async function judgePage(root) {
  const [heap, keys, answer] = [h(".row.picked"), h("div"), h("div", { role: "status" })];
  let [pile, picker, text, asked] = [[], null, "", 0];

  async function judge() {
    fill(heap, pile.length ? pile.map((cards) => faces(cards)) : h("span.soft", "The pile is empty, so this is a lead."));
    const turn = ++asked;
    if (!picker.cards.length) return fill(answer, h("p.soft", "Tap the cards. To ask about a follow, put the top play on the pile first."));
    const said = await api("judge", { token: null, body: { rules: text, pile, cards: picker.cards } }).catch((problem) => ({ message: problem.detail }));
    const [style, word] = said.only_if ? ["undecided", "Maybe"] : said.legal ? ["legal", "Yes"] : ["bad", "No"];
    if (turn === asked) fill(answer, "legal" in said && h(`p.verdict.${style}`, word), h("p", said.message, said.rule && ` (${said.rule})`));
  }

  const rules = await rulesForm(recall("judged") ?? "pa", (shown) => {
    keep("judged", (text = shown.rules));
    if (`${shown.keypad.cards}` !== picker?.deck) [pile, picker] = [[], { ...cardPicker(shown.keypad, judge), deck: `${shown.keypad.cards}` }];
    fill(keys, picker.element);
    judge();
  });
  const lay = () => picker.cards.length && (pile.push([...picker.cards]), picker.clear());
  fill(root, bar("Can this go on that?"), h(".page", h("h3", "The pile"), heap, h("h3", "The play"), keys,
    h(".two", button("", "Put it on the pile", lay), button("", "Start again", () => ((pile = []), picker.clear()))), answer, rules.element));
}
