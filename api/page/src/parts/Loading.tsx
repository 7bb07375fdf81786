import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isAlone } from "../phone/home";
import { engineStatus, fetchedShare } from "../wire/engine";
import { asRefusal, type Refusal } from "../wire/refusal";
import { words } from "../words";
import { WayOn } from "./WayOn";

export interface Loaded<T> {
  value?: T; // the last answer stays while a newer one is on its way
  refusal?: Refusal;
  reload: () => void;
}

/** Loads at once, and again whenever one of `inputs` changes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [result, setResult] = useState<Omit<Loaded<T>, "reload">>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ value }),
      (error) => isWanted && setResult(({ value }) => ({ value, refusal: asRefusal(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, tries]);
  return { ...result, reload: () => setTries((number) => number + 1) };
}

const BETWEEN_LOOKS = 5_000; // milliseconds

/** For what other phones may change. */
export function useKeptFresh({ reload, refusal }: Loaded<unknown>, mayChange = true): void {
  const isWanted = mayChange && !refusal?.isShutOut;
  useEffect(() => {
    if (!isWanted || isAlone) return;
    const look = () => document.hidden || reload();
    const looking = setInterval(look, BETWEEN_LOOKS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(looking);
      document.removeEventListener("visibilitychange", look);
    };
  }, [isWanted]);
}

export function Working({ children = words.loading }: { children?: ComponentChildren }) {
  return (
    <p class="working" role="status">
      {children}
    </p>
  );
}

/** Like `Working`, but on a phone alone it says so if the wait is for the engine. */
export function Starting() {
  const say = words.engine;
  if (!isAlone || engineStatus.value === "ready") return <Working />;
  if (engineStatus.value !== "fetching") return <Working>{fetchedShare.value ? say.settingUp : say.starting}</Working>;
  return (
    <label class="fetching">
      {say.fetching}
      <progress value={fetchedShare.value} />
    </label>
  );
}

/** What stands in for an answer that is not there. */
export function Waiting({ on }: { on: Loaded<unknown> }) {
  if (!on.refusal) return <Starting />;
  return (
    <div class="stack">
      <p class="bad">{on.refusal.message}</p>
      <WayOn problem={on.refusal.problem} onTryAgain={on.reload} />
    </div>
  );
}
