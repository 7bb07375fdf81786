// How safe the games are in this browser, and what the user can do about it.
import { effect, signal } from "@preact/signals";
import { folderUrl, isOnAppleHomeScreen } from "../phone/home";
import { checkPage } from "../phone/updates";
import { engineStatus, onEachWrite } from "../wire/engine";
import { type EngineList, engineFile, hasEngine } from "../workers/engineFiles";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the browser has promised not to erase them by itself. */
export const isLasting = signal(false);
/** Null until that is known. */
export const isEngineKept = signal<boolean | null>(null);
export const installOffer = signal<InstallOffer | null>(null);

export const isInstalled = isOnAppleHomeScreen || matchMedia("(display-mode: standalone)").matches;
/** Only Apple's browsers have this. They erase a site that is not visited for seven days, unless it is installed. */
export const isApple = "standalone" in navigator;

/** Some browsers ask the user about lasting storage, so that waits until there is something to keep. */
export async function watchSafety(): Promise<void> {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  addEventListener("appinstalled", askToLast);
  const asked = new AbortController();
  onEachWrite(() => {
    asked.abort();
    askToLast();
  }, asked.signal);
  effect(() => {
    if (engineStatus.value === "ready") checkEngine();
  });
  document.addEventListener("visibilitychange", () => document.hidden || checkFlightMode());
  addEventListener("online", checkFlightMode);
  isLasting.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

async function askToLast(): Promise<void> {
  isLasting.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function checkFlightMode(): void {
  checkPage();
  if (engineStatus.peek() === "ready") checkEngine();
}

/** Whatever has been wiped is fetched again. */
async function checkEngine(): Promise<void> {
  try {
    const list: EngineList = await (await fetch("engine.json")).json();
    if (!(await hasEngine(list, folderUrl()))) {
      isEngineKept.value = null;
      await Promise.all(Object.values(list).map((file) => engineFile(file, folderUrl())));
    }
    isEngineKept.value = await hasEngine(list, folderUrl());
  } catch {
    isEngineKept.value = null;
  }
}

export async function install(): Promise<void> {
  await installOffer.value?.prompt();
  installOffer.value = null;
}
