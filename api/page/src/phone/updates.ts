// Keeps the page for use with no network, and lets a new release in only at a quiet moment.
import { signal } from "@preact/signals";
import { hasWaitingTaps } from "../session/queues";
import { isEngineBusy } from "../wire/engine";

/** Whether the page itself opens with no network. Plain http has no service worker. */
export const isPageKept = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let hasAsked = false;

export async function keepPage(): Promise<void> {
  if (hasAsked || !navigator.serviceWorker) return;
  hasAsked = true;
  registration = await navigator.serviceWorker.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const watch = () => registration?.installing?.addEventListener("statechange", updateIfQuiet);
  registration.addEventListener("updatefound", watch);
  watch();
  addEventListener("hashchange", updateIfQuiet);
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  updateIfQuiet();
  await navigator.serviceWorker.ready;
  isPageKept.value = true;
}

/** On the home screen, with nothing open, being typed, being stored or waiting to be sent. */
function isQuiet(): boolean {
  const isAtHome = ["", "#/"].includes(location.hash);
  return isAtHome && !document.querySelector("dialog, input:focus") && !isEngineBusy() && !hasWaitingTaps();
}

function updateIfQuiet(): void {
  if (!registration?.waiting || !registration.active || !isQuiet()) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage("now is quiet");
}
