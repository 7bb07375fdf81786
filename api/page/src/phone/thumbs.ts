// A double tap acts once, even if the first tap has put another button under the thumb.
const TOO_SOON = 300; // milliseconds
const SAME_SPOT = 24; // pixels

/** Buttons that are meant to be tapped in quick succession, such as a replay's arrows, have `data-repeats`. */
export function ignoreDoubleTaps(): void {
  let last: { x: number; y: number; at: number; button: Element } | null = null;
  const onClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button, a") : null;
    const isFromKeyboard = event.detail === 0;
    if (!button || isFromKeyboard) return;
    const before = last;
    last = { x: event.clientX, y: event.clientY, at: event.timeStamp, button };
    if (!before || (before.button === button && button.hasAttribute("data-repeats"))) return;
    if (last.at - before.at < TOO_SOON && Math.hypot(last.x - before.x, last.y - before.y) < SAME_SPOT) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}
