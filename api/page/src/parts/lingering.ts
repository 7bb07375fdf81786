import { useEffect, useRef, useState } from "preact/hooks";

const A_MOMENT = 150; // milliseconds

/** The value, except that the last settled one stays for a moment, so that a brief wait for an answer shows no flash. */
export function useLingering<T>(value: T, isSettled: boolean): T {
  const settled = useRef<{ value: T } | null>(null);
  const [, redraw] = useState({});
  if (isSettled) settled.current = { value };
  useEffect(() => {
    if (isSettled) return;
    const timer = setTimeout(() => {
      settled.current = null;
      redraw({});
    }, A_MOMENT);
    return () => clearTimeout(timer);
  }, [isSettled]);
  return settled.current ? settled.current.value : value;
}
