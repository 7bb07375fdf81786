// Builds elements. Text only ever goes in as text nodes, so a name can never become markup.

/** @returns {any} */
export function h(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const drawn = ["svg", "polyline", "line", "rect", "text"].includes(tag);
  const element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  fill(element, rest);
  for (const [name, value] of Object.entries(props)) {
    // As a listener, and not a property: a property's handler cancels the event whenever it happens to give false.
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value") element.value = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value != null && (value !== false || name.startsWith("aria-"))) element.setAttribute(name, value);
  }
  return element;
}

/** Replaces an element's children, and keeps the keyboard's focus on the control that had it. */
export function fill(element, ...children) {
  const nameOf = (each) => each.dataset?.id ?? each.getAttribute("aria-label") ?? each.textContent;
  const focused = element.contains(document.activeElement) && nameOf(document.activeElement);
  element.replaceChildren(...children.flat(9).filter((child) => child || child === 0));
  if (focused) [...element.querySelectorAll("button, select")].find((each) => nameOf(each) === focused)?.focus({ preventScroll: true });
  return element;
}

export const button = (spec, label, onclick, props = {}) => h(`button${spec}`, { type: "button", onclick, ...props }, label);
export const link = (label, href, spec = "") => h(`a.button${spec}`, { href }, label);
export const field = (label, control) => h("label", label, control);
export const when = (test, name) => (test ? `.${name}` : "");
export const plural = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

/** Each choice is a value, or a value and its label. */
export const select = (choices, value, props = {}) =>
  h("select", { value, ...props }, choices.map((each) => [each].flat()).map(([key, label]) => h("option", { value: key }, label ?? key)));

export const grid = (head, rows) =>
  h(".scroll", h("table", h("tr", head.map((each) => h("th", each))), rows.map((row) => h("tr", row.map((each) => h("td", each))))));
