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
  await checkPage();
}

/** The browser, or another site on this host, may wipe the cache at any time. Fetching a file puts it back. */
export async function checkPage(): Promise<void> {
  if (!navigator.serviceWorker) return;
  const { active } = await navigator.serviceWorker.ready;
  const missing = await missingFiles(active);
  if (missing.length) isPageKept.value = false;
  await Promise.allSettled(missing.map(async (url) => (await fetch(url)).blob()));
  isPageKept.value = !missing.length || !(await missingFiles(active)).length;
}

function missingFiles(worker: ServiceWorker | null): Promise<string[]> {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage("what is missing?", [port2]);
  return new Promise((done) => {
    port1.onmessage = ({ data }) => done(data);
  });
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
