// Choosing rules, the rule sheet, and the quick judge.
import { api, ownerToken, pageUrl, query } from "./api.js";
import { faces } from "./cards.js";
import { button, field, fill, h, link, select } from "./dom.js";
import { cardPicker } from "./keypad.js";
import { bar, keep, qrSheet, recall, unreachable } from "./ui.js";

const sheetFor = (rules) => api(`rules${query({ rules })}`, { token: null });

/** A rulebook and its house rules, in plain words. The server says what each choice means, and refuses a bad mix. */
export async function rulesForm(start, changed = (..._) => {}) {
  const { rulebooks, ready_made } = await api("rulebooks", { token: null });
  const savedRules = () => api("saved-rules").then((all) => all.saved, () => []);
  let mine = ownerToken() ? await savedRules() : [];
  const [head, options] = [h(".stack"), h(".stack")];
  const [problem, powerProblem] = [h("p.bad", { role: "alert" }), h("p.bad", { role: "alert" })];
  let current, asking;

  /** Leaving a field asks the server about it, and a button tapped straight after must wait for the answer. */
  const text = async () => (asking ? await asking : current).rules;

  /** `place` is where a refusal is shown. */
  async function choose(wanted, place = problem) {
    try {
      current = await (asking = sheetFor(wanted)).finally(() => (asking = null));
      [problem, powerProblem].forEach((each) => fill(each));
    } catch (error) {
      fill(place, error.detail).scrollIntoView({ block: "nearest" });
      current ??= await sheetFor("pa");
    }
    const named = [...mine.map((each) => ({ ...each, title: each.name })), ...ready_made];
    const books = [...rulebooks.map((book) => [book.name, book.title]), ...named.map((each) => [each.rules, each.title])];
    const known = named.find((each) => each.rules === current.rules);
    const value = known?.rules ?? current.name;
    fill(head, field("Rulebook", select(books, value, { "data-id": "book", onchange: (event) => choose(event.target.value) })),
      h("small", `${known?.summary ?? current.summary} For ${current.players.join(" to ")} players. ${current.handout.note}`),
      !known && current.rules !== current.name && h("small", h("b", current.rules)));
    fill(options, powerFields(), current.options.filter((each) => !isPower(each)).map(optionField));
    changed(current, known?.title);
  }

  const isPower = (option) => current.triggers.some((each) => each.option === option.name);

  function setOption(name, value, place = problem) {
    const others = current.options.filter((each) => each.name !== name && each.value !== each.usual);
    return choose([current.name, ...others.map((each) => `${each.name}=${each.value}`), `${name}=${value}`].join(", "), place);
  }

  /** The powers that plays have, and a sentence to fill in for one more. */
  function powerFields() {
    if (!current.triggers.length) return null;
    const capital = (text) => text[0].toUpperCase() + text.slice(1);
    const triggers = [...current.triggers].sort((a, b) => Number(a.kind === "card") - Number(b.kind === "card"));
    const power = select([], "");
    const offer = () => {
      const { kind } = triggers.find((each) => each.option === trigger.value);
      fill(power, current.powers.filter((each) => each.kinds.includes(kind)).map((each) => h("option", { value: each.name }, each.does)));
    };
    const trigger = select(triggers.map((each) => [each.option, capital(each.subject)]), triggers[0].option, { onchange: offer });
    offer();
    const inUse = current.options.filter(isPower);
    const add = () => setOption(trigger.value, [inUse.find((each) => each.name === trigger.value)?.value, power.value].filter(Boolean).join("+"), powerProblem);
    const row = ({ name, value, choices }) => {
      const { meaning } = choices.find((each) => each.value === value);
      return h(".fill.power", h("p", meaning), button(".fit", "✕", () => setOption(name, "none"), { "aria-label": `Remove: ${meaning}` }));
    };
    return h(".panel", h("h3", "Cards with powers"), inUse.map(row), field("Which play?", trigger), field("What does it do?", power), button("", "Add this power", add), powerProblem);
  }

  function optionField(option) {
    const set = (value) => setOption(option.name, value);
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

/** The one-page sheet comes first, and is all that is printed. Its link holds the rules, and so needs no sign-in. */
export async function rulesPage(root, params) {
  const [handout, more] = [h(".handout"), h(".stack")];
  const name = h("input", { maxlength: 40, value: params.get("name") ?? "", oninput: () => draw() });
  const lines = ({ heading, lines }, spec = "") => lines.length > 0 && h(`section${spec}`, h("h3", heading), h("ul", lines.map((line) => h("li", line))));
  let shown, usualName, printedCode;
  const title = () => name.value.trim() || usualName;
  const makeLink = () => api("rules/links", { token: null, body: { page: pageUrl(), rules: shown.rules, name: title() } });

  function draw() {
    const { note, differences, sections } = shown.handout;
    name.placeholder = usualName;
    history.replaceState(null, "", `#/rules${query({ rules: shown.rules, name: name.value.trim(), game: params.get("game") })}`);
    fill(handout, h("header", h("div", h("h2", title()), note && h("p.soft", note)), (printedCode = h(".printed"))),
      lines(differences, ".differs"), h(".columns", sections.map((section) => lines(section))));
  }

  async function share() {
    const made = await makeLink();
    qrSheet(title(), made, unreachable(made), h("p.soft", "Scan this to open these rules. It needs no sign-in, and opens no game."));
  }

  async function print() {
    const made = await makeLink().catch(() => null);
    const code = made?.reachable && h("img", { src: made.qr, alt: "QR code for these rules" });
    fill(printedCode, code);
    if (code) await code.decode();
    window.print();
  }

  const rules = await rulesForm(params.get("rules") ?? "pa", (current, known) => {
    if (shown && known && current.rules !== shown.rules) name.value = "";
    [shown, usualName] = [current, known ?? current.handout.name];
    draw();
    fill(more, ownerToken() && !params.get("game") && link("Start a game with these rules", `#/new${query({ rules: shown.rules })}`),
      shown.examples.length > 0 && h(".panel", h("h3", "Examples"), shown.examples.map((each) => h("p", h(each.legal ? "b.legal" : "b.bad", each.legal ? "Yes. " : "No. "), each.text))),
      h(".panel", h("h3", "The referee's numbered rules"), shown.sheet.map((rule) => h("p", h("b", `${rule.id} `), rule.text, rule.ruling && h("small", " (ruling)")))),
      h("small", "A ruling is this project's decision where published rules are silent."));
  });
  const choosing = [rules.element, field("What you call these rules", name)];
  fill(root, bar("Rule sheet", params.get("game") ? `#/game/${params.get("game")}` : "#/", button("", "Share", share), button("", "Print", print)),
    h(".page.sheet", params.get("rules") ? [handout, choosing] : [choosing, handout], more));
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
