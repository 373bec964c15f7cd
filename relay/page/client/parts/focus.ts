/**
 * When the control that has the focus goes away, the focus passes to the nearest `[data-keeps-focus]` that is left
 * around it: to its first `[data-heir]`, or else to itself.
 */
export function keepFocus(): void {
  let path: Element[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected || document.activeElement !== document.body) return;
    const box = path.find((element) => element.isConnected)?.closest<HTMLElement>("[data-keeps-focus]");
    (box?.querySelector<HTMLElement>("[data-heir]") ?? box)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
