// The page's furniture: sheets, messages, and what the phone remembers.
import { button, fill, h } from "./dom.js";

const memory = new Map();

/** Falls back to memory where the browser refuses to store anything. */
export function recall(key, where = "localStorage") {
  try {
    return memory.get(where + key) ?? JSON.parse(window[where].getItem(key));
  } catch {
    return null;
  }
}

export function keep(key, value, where = "localStorage") {
  try {
    if (value == null) window[where].removeItem(key);
    else window[where].setItem(key, JSON.stringify(value));
    memory.delete(where + key);
  } catch {
    memory.set(where + key, value);
  }
}

let fading;

/** Shows a message where it will be seen: in the open sheet, or else over the page. */
export function toast(text) {
  const inSheet = document.querySelector("dialog[open] [role=alert]");
  const place = inSheet ?? document.getElementById("toast");
  place.textContent = text;
  inSheet?.scrollIntoView({ block: "nearest" });
  clearTimeout(fading);
  fading = setTimeout(() => fill(document.getElementById("toast")), 3500);
}

export const closeSheet = () => document.querySelectorAll("dialog").forEach((each) => (each.close(), each.remove()));

/** Opens a sheet in place of any other, and gives the element that holds its content. */
export function sheet(title, ...content) {
  closeSheet();
  const body = h(".stack", content);
  const head = h("header", h("h2", { tabindex: -1, autofocus: true }, title), button("", "✕", closeSheet, { "aria-label": "Close" }));
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, head, h("p.bad", { role: "alert" }), body);
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

/** A button that closes its sheet first. */
export const choice = (label, act, spec = "") => button(spec, label, () => (closeSheet(), act()));
export const confirmFirst = (title, text, label, act) => sheet(title, h("p", text), choice(label, act, ".main"));

/** A form whose button rests while its work is under way. */
export function form(label, submit, ...fields) {
  const send = h("button.main", label);
  const onsubmit = (event) => {
    event.preventDefault();
    send.disabled = true;
    Promise.resolve().then(submit).finally(() => (send.disabled = false));
  };
  return h("form.stack", { onsubmit }, fields, send);
}

/** Plain http has no clipboard API, so the text is shown, selected and copied the old way. */
export function copyable(text, label, rows = 6) {
  const box = h("textarea", { readonly: true, rows, value: text, "aria-label": label });
  const copy = () => {
    box.select();
    box.setSelectionRange(0, text.length);
    copier.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
  };
  const copier = button("", "Copy", copy);
  return [box, copier];
}

export const unreachable = ({ reachable }) =>
  !reachable && h("p.bad", "This link works only on this computer. For phones, start the server with: presidentlog serve --lan");

export const qrSheet = (title, { qr, url }, ...more) =>
  sheet(title, h("img.qr", { src: qr, alt: "QR code" }), more, copyable(url, "Link", 2));

export const bar = (title, back = "#/", ...more) =>
  h("header.bar", back && h("a.button", { href: back, "aria-label": "Back" }, "‹"), h("h1", title), more);
