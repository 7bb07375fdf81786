// A thumb on a key, until it lifts: a tap, or a drag to a seat, which says who played and what in one gesture.
import { drawingLater } from "../parts/frames";
import { isSheetOpen } from "../parts/Sheet";
import { countsAsTap, ignoreItsClick, SLIP } from "../phone/thumbs";

const REACH = 40; // pixels from a seat's edge
const LIFT = 50; // from the thumb up to the middle of the card
const FLIGHT = { duration: 160, easing: "ease-out" };

interface Ends {
  onTap: () => void;
  onSeat: (name: string) => void;
  onMiss: () => void;
}

function seatNear({ clientX: x, clientY: y }: PointerEvent): HTMLElement | undefined {
  if (document.elementFromPoint(x, y)?.closest(".pad")) return undefined;
  const distance = (seat: Element) => {
    const { left, right, top, bottom } = seat.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const inReach = [...document.querySelectorAll<HTMLElement>("button.seat")].filter((seat) => distance(seat) < REACH);
  return inReach.sort((one, other) => distance(one) - distance(other))[0];
}

function middleOfFelt(): string {
  const { x = 0, y = 0, width = 0, height = 0 } = document.querySelector(".middle")?.getBoundingClientRect() ?? {};
  return `${x + width / 2}px ${y + height / 2 + LIFT}px`;
}

/**
 * The card rises as the thumb lands, so that it only has to be moved when the thumb lifts. It is moved by hand, since
 * drawing the page afresh for each move would lag behind.
 */
export function followThumb(start: PointerEvent, label: string, { onTap, onSeat, onMiss }: Ends): void {
  if (start.button) return;
  const key = start.currentTarget as Element;
  const pile = middleOfFelt();
  const card = Object.assign(document.createElement("div"), { className: "dragged", textContent: label });
  const over = new AbortController();
  let target: HTMLElement | undefined;
  let isDragged = false;

  const aimAt = (seat?: HTMLElement) => {
    target?.removeAttribute("data-aimed-at");
    seat?.setAttribute("data-aimed-at", "");
    target = seat;
  };
  const move = (event: PointerEvent) => {
    isDragged ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP;
    if (isDragged) aimAt(seatNear(event));
    card.style.translate = `${event.clientX}px ${event.clientY}px`;
  };
  const stop = (flies = false) => {
    over.abort();
    aimAt();
    if (!flies) return card.remove();
    card.animate({ translate: pile, opacity: 0 }, FLIGHT).finished.finally(() => card.remove());
  };
  const release = (event: PointerEvent) => {
    const seat = isDragged ? seatNear(event)?.dataset.seat : undefined;
    ignoreItsClick();
    if (!countsAsTap(event, key)) return stop();
    const act = seat ? () => onSeat(seat) : isDragged ? onMiss : onTap;
    const mayFly = act !== onMiss && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (mayFly) drawingLater(act);
    else act();
    stop(mayFly && !isSheetOpen());
  };
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", hear: (event: PointerEvent) => void) =>
    document.addEventListener(type, (event) => event.pointerId === start.pointerId && hear(event), {
      signal: over.signal,
    });
  listen("pointermove", move);
  listen("pointerup", release);
  listen("pointercancel", () => stop());
  document.addEventListener("pointerdown", () => isDragged || release(start), { capture: true, signal: over.signal });
  move(start);
  document.body.append(card);
}

/**
 * For a key that `followThumb` follows. The browser need make no click of its touches. And Chromium would take a quick
 * drag for a fling even where nothing scrolls, and spend the next tap on stopping it.
 */
export const keepFromBrowser = (event: TouchEvent) => event.cancelable && event.preventDefault();
