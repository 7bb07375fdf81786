// The phone's Back button closes what covers a screen, before it leaves the screen.
// Covering adds an entry to the history. Closing leaves that there, since going back is slow and would race with a
// link that is followed meanwhile. Back steps over it later.
import { useLayoutEffect, useRef } from "preact/hooks";
import { shown } from "../route";

const closers: { current: () => void }[] = [];

function addEntry(): void {
  if (history.state === "cover") return;
  history.replaceState("covered", "");
  history.pushState("cover", "");
}

addEventListener("popstate", () => {
  if (history.state !== "covered") return;
  history.replaceState(null, "", closers.length ? shown.address : undefined); // which may have changed under the cover
  if (closers.length > 1) addEntry();
  if (closers.length) closers.at(-1)?.current();
  else history.back();
});

export function useBackToClose(close: () => void): void {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    addEntry();
    closers.push(closer);
    return () => {
      closers.splice(closers.indexOf(closer), 1);
    };
  }, []);
}
