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
    const heir = box?.querySelector<HTMLElement>("[data-heir]") ?? box;
    if (!heir) return;
    // A box or a heading takes the focus only once it has the attribute.
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
    // A player at the keyboard must see where it went. Under a finger or a mouse, the page stays put.
    if (heir.matches(":focus-visible")) heir.scrollIntoView({ block: "nearest" });
  }).observe(document.body, { childList: true, subtree: true });
}
