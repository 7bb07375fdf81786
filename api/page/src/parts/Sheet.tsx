// Sheets rise from the bottom, where a thumb is.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

export function Sheet({ title, above, tone, actions, onClose = closeSheet, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    forgetProblem();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("h2")?.focus();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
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
