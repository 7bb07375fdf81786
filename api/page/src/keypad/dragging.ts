// A key that is dragged to a seat: who played, and what, in one gesture.
import { countsAsTap } from "../phone/thumbs";

const STILL = 8; // pixels. Within this it is a plain tap, which the browser reports
const SLIP = 30; // within this it is a tap that slid, which the browser may not
const REACH = 40; // from a seat's edge

interface Ends {
  onSeat: (name: string) => void;
  onSlip: () => void;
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

/** The card is moved by hand, since drawing the page afresh for each move of a thumb would lag behind it. */
export function followDrag(start: PointerEvent, label: string, { onSeat, onSlip, onMiss }: Ends): void {
  const key = start.currentTarget as Element;
  const card = Object.assign(document.createElement("div"), { className: "dragged", textContent: label });
  const over = new AbortController();
  const travelled = (event: PointerEvent) => Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  let target: HTMLElement | undefined;
  let hasMoved = false;

  const aimAt = (seat?: HTMLElement) => {
    target?.removeAttribute("data-aimed-at");
    seat?.setAttribute("data-aimed-at", "");
    target = seat;
  };
  const move = (event: PointerEvent) => {
    hasMoved ||= travelled(event) > STILL;
    if (travelled(event) <= SLIP && !card.isConnected) return;
    aimAt(seatNear(event));
    card.style.translate = `${event.clientX}px ${event.clientY}px`;
    if (!card.isConnected) document.body.append(card);
  };
  const stop = () => {
    over.abort();
    card.remove();
    aimAt();
  };
  const release = (event: PointerEvent) => {
    const wasDragged = card.isConnected;
    stop();
    if (!hasMoved || !countsAsTap(event, key)) return;
    const name = wasDragged && seatNear(event)?.dataset.seat;
    if (name) onSeat(name);
    else if (wasDragged) onMiss();
    else onSlip();
  };
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", hear: (event: PointerEvent) => void) =>
    document.addEventListener(type, (event: PointerEvent) => event.pointerId === start.pointerId && hear(event), {
      signal: over.signal,
    });
  // Chromium takes a quick drag for a fling even where nothing scrolls, and would spend the next tap on stopping it.
  key.addEventListener("touchmove", (event) => hasMoved && event.preventDefault(), { signal: over.signal });
  listen("pointermove", move);
  listen("pointerup", release);
  listen("pointercancel", stop);
}
