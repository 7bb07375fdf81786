// Sheets rise from the bottom, where a thumb is.
import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useBackToClose } from "../phone/backButton";
import { words } from "../words";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { notice } from "./Toast";

const open = signal<{ sheet: JSX.Element; key: number } | null>(null);
let opened = 0;

/** In place of any other. */
export function openSheet(sheet: JSX.Element): void {
  open.value = { sheet, key: ++opened };
}

/** A problem belongs to the screen or sheet that it arose on. */
function forgetProblem(): void {
  if (notice.peek()?.kind === "problem") notice.value = null;
}

export function closeSheet(): void {
  forgetProblem();
  open.value = null;
}

export const isSheetOpen = () => !!open.peek();

export function OpenSheet() {
  return open.value && <div key={open.value.key}>{open.value.sheet}</div>;
}

/** For a button that closes its sheet first. */
export const closing = (act: () => unknown) => () => {
  closeSheet();
  return act();
};

interface Props {
  title: string;
  above?: ComponentChildren; // a small line over the title
  tone?: string;
  actions?: ComponentChildren; // stay in reach while the rest scrolls
  onClose?: () => void; // for a sheet that lies on top of another, and is not the open one
  children?: ComponentChildren;
}

/** For a sheet that nobody asked for. It keeps clear of the keypad, and a tap that was meant for a key puts it off. */
export const Unasked = createContext(false);

const TIME_TO_NOTICE = 400; // milliseconds in which a tap still reaches the seat under it
const NARROWEST = 200; // pixels

function showClearOfKeypad(dialog: HTMLDialogElement, keypad: Element, onClose: () => void): () => void {
  const { top, left } = keypad.getBoundingClientRect();
  const room = left > NARROWEST ? { maxWidth: `${left}px`, marginLeft: "0" } : { maxHeight: `${top}px` };
  Object.assign(dialog.style, room, { pointerEvents: "none" });
  dialog.show();
  const noticing = setTimeout(() => dialog.style.removeProperty("pointer-events"), TIME_TO_NOTICE);
  const over = new AbortController();
  const listening = { capture: true, signal: over.signal };
  document.addEventListener("pointerdown", ({ target }) => dialog.contains(target as Node) || onClose(), listening);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && onClose(), listening);
  return () => {
    clearTimeout(noticing);
    over.abort();
  };
}

export function Sheet({ title, above, tone, actions, onClose = closeSheet, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isUnasked = useContext(Unasked);
  useLayoutEffect(() => {
    forgetProblem();
    const keypad = isUnasked && document.querySelector(".pad:not(.watching) .asking");
    const tidy = keypad && dialog.current ? showClearOfKeypad(dialog.current, keypad, onClose) : undefined;
    if (!keypad) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("h2")?.focus();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    return tidy;
  }, []);
  useBackToClose(onClose);
  const onCancel = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    onClose();
  };
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onCancel}>
      <div class="sheet-head">
        <div class="grow">
          {above && <small>{above}</small>}
          <h2 class={tone} tabIndex={-1}>
            {title}
          </h2>
        </div>
        <Button look="bare" aria-label={words.close} onTap={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      <p class="sheet-problem" role="alert">
        {notice.value?.kind === "problem" && notice.value.text}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="sheet-actions">{actions}</div>}
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  yes: string;
  isGrave?: boolean; // there is no way back
}

export function askFirst({ title, text, yes, isGrave }: Question, act: () => unknown): void {
  const actions = (
    <>
      <Button onTap={closeSheet}>{words.cancel}</Button>
      <Button look={isGrave ? "main grave" : "main"} onTap={closing(act)}>
        {yes}
      </Button>
    </>
  );
  openSheet(
    <Sheet title={title} tone={isGrave ? "bad" : undefined} actions={actions}>
      <p>{text}</p>
    </Sheet>,
  );
}
