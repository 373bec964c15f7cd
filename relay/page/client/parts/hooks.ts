import { useEffect, useRef, useState } from "preact/hooks";

/** State that outlasts a reload and a change of view. The key must not change while the component lives. */
export function useStored<T>(key: string, initial: T): [T, (next: T | ((now: T) => T)) => void] {
  const [value, setValue] = useState<T>(() => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial);
  const latest = useRef(value);
  // Written at once, since a save may finish after its view has gone.
  function store(next: T | ((now: T) => T)): void {
    latest.current = next instanceof Function ? next(latest.current) : next;
    sessionStorage.setItem(key, JSON.stringify(latest.current));
    setValue(latest.current);
  }
  return [value, store];
}

/** For what changes by itself, but is not in the live snapshot. */
export function useEvery(ms: number, look: () => unknown): void {
  useEffect(() => {
    const timer = setInterval(look, ms);
    return () => clearInterval(timer);
  }, []);
}

/** For what the player may have changed in a terminal meanwhile. */
export function useReturn(look: () => unknown): void {
  useEffect(() => {
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, []);
}

/** `value` or, for the first `ms` of a gap in it, the last one from outside a gap. */
export function useLingering<T>(value: T, isGap: boolean, ms: number): T {
  const last = useRef<{ value: T } | undefined>(undefined);
  const [, redraw] = useState({});
  if (!isGap) last.current = { value };
  useEffect(() => {
    if (!isGap) return;
    const timer = setTimeout(() => {
      last.current = undefined;
      redraw({});
    }, ms);
    return () => clearTimeout(timer);
  }, [isGap]);
  return last.current ? last.current.value : value;
}
