// What keeps a player's place: in a text, and on the keyboard.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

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

/** When the control that has the focus goes away, the focus moves to the first `[data-heir]` inside the element. */
export function useKeptFocus<Box extends HTMLElement>(): RefObject<Box | null> {
  const box = useRef<Box>(null);
  // Read while rendering, which is before the control is removed.
  const focused = box.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>("[data-heir]")?.focus({ preventScroll: true });
  });
  return box;
}
