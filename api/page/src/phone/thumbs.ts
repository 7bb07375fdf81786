// A double tap acts once, even if the first tap has put another button under the thumb.
const TOO_SOON = 300; // milliseconds
const TOO_SOON_AT_KEYPAD = 100; // where one pass follows another as fast as a thumb can tap
const SAME_SPOT = 24; // pixels
export const SLIP = 30; // a hurried tap may slide further than a browser allows for a click

let counted: { x: number; y: number; at: number; button: Element; isAtKeypad: boolean } | null = null;
let busyUntil = 0;
let isClickSpent = false;

/** Buttons that are meant to be tapped in quick succession, such as a replay's arrows, have `data-repeats`. */
export function countsAsTap(event: MouseEvent, button: Element): boolean {
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, button, isAtKeypad: !!button.closest(".pad") };
  if (counted && !(counted.button === button && button.hasAttribute("data-repeats"))) {
    const tooSoon = counted.isAtKeypad && tap.isAtKeypad ? TOO_SOON_AT_KEYPAD : TOO_SOON;
    if (tap.at - counted.at < tooSoon && Math.hypot(tap.x - counted.x, tap.y - counted.y) < SAME_SPOT) return false;
  }
  counted = tap;
  return true;
}

/** For a tap that was taken as the thumb lifted. */
export function ignoreItsClick(): void {
  isClickSpent = true;
}

/** Milliseconds since the screen or a key was last touched, and 0 while a thumb is down. */
export const timeAtRest = () => Math.max(0, performance.now() - busyUntil);

/**
 * A browser makes no click of a tap that slides, or that the other thumb overlaps. So at the table, a button with
 * `data-quick` acts when its thumb lifts, or when the next one lands.
 */
function followQuickTap(start: PointerEvent): void {
  const button = start.target instanceof Element && start.target.closest<HTMLElement>(".play [data-quick]");
  if (!button || start.button) return;
  const over = new AbortController();
  const listening = { capture: true, signal: over.signal };
  const act = (at: PointerEvent) => {
    over.abort();
    ignoreItsClick();
    const hasStayed = Math.hypot(at.clientX - start.clientX, at.clientY - start.clientY) <= SLIP;
    if (hasStayed && countsAsTap(at, button)) button.click();
  };
  document.addEventListener("pointerup", (event) => event.pointerId === start.pointerId && act(event), listening);
  document.addEventListener("pointerdown", (event) => event !== start && act(start), listening);
  document.addEventListener("pointercancel", () => over.abort(), listening);
}

export function watchThumbs(): void {
  const onClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button, a") : null;
    const isFromKeyboard = event.detail === 0;
    if (!button || isFromKeyboard || (!isClickSpent && countsAsTap(event, button))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onTouch = ({ type }: Event) => {
    if (type === "pointerdown") isClickSpent = false;
    busyUntil = type === "pointerdown" ? Infinity : performance.now();
  };
  addEventListener("click", onClick, { capture: true });
  // A spent tap would also take the focus, and so the keyboard, from a sheet that it has just opened.
  addEventListener("mousedown", (event) => isClickSpent && event.preventDefault(), { capture: true });
  document.addEventListener("pointerdown", followQuickTap);
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
    addEventListener(type, onTouch, { capture: true, passive: true });
  }
}
