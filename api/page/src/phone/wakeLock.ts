import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows that, which is not over plain http. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const request = () => {
      lock = lock.then((held) => {
        const isNeeded = !document.hidden && (!held || held.released);
        return isNeeded ? navigator.wakeLock?.request("screen").catch(() => undefined) : held;
      });
    };
    const leaving = new AbortController();
    request();
    document.addEventListener("visibilitychange", request, { signal: leaving.signal }); // a hidden tab loses its lock
    document.addEventListener("pointerup", request, { signal: leaving.signal }); // an iPhone gives one only after a tap
    return () => {
      leaving.abort();
      lock.then((held) => held?.release());
    };
  }, []);
}
