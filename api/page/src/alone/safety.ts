// How safe the games are in this browser, and what the user can do about it.
import { effect, signal } from "@preact/signals";
import { toast } from "../parts/Toast";
import { saveFile, today } from "../phone/files";
import { folderUrl } from "../phone/home";
import { keep, recall } from "../phone/storage";
import { ownerToken } from "../phone/tokens";
import { api, UNHURRIED } from "../wire/client";
import { engineStatus, onEachWrite } from "../wire/engine";
import { words } from "../words";
import { hasEngine } from "../workers/engineFiles";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the browser has promised not to erase them by itself. */
export const isLasting = signal(false);
/** Null until that is known. */
export const isEngineKept = signal<boolean | null>(null);
export const lastBackup = signal(recall<string>("backed-up"));
export const installOffer = signal<InstallOffer | null>(null);

export const isInstalled = matchMedia("(display-mode: standalone)").matches;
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
  isLasting.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

async function askToLast(): Promise<void> {
  isLasting.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

async function checkEngine(): Promise<void> {
  const list = await fetch("engine.json")
    .then((response) => response.json())
    .catch(() => null);
  isEngineKept.value = !!list && (await hasEngine(list, folderUrl()));
}

export async function install(): Promise<void> {
  await installOffer.value?.prompt();
  installOffer.value = null;
}

export async function backUp(): Promise<void> {
  const { data, response } = await api(ownerToken(), UNHURRIED).GET("/api/v1/backup", { parseAs: "blob" });
  const name = `presidentlog-backup-${today()}.zip`;
  saveFile(name, data as Blob);
  lastBackup.value = today();
  keep("backed-up", today());
  const damaged = Number(response.headers.get("Games-Left-Out"));
  if (damaged) toast(words.safety.leftOut(damaged), "problem");
  else toast(words.safety.saved(name));
}
