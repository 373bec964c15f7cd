/** Escape presses a `[data-escape]` button while the focus is anywhere in that button's parent. */
export function cancelOnEscape(): void {
  addEventListener("keydown", ({ key, target, isComposing }) => {
    // An input method takes Escape to drop a word.
    if (key !== "Escape" || isComposing || !(target instanceof Element)) return;
    target.closest(":has(> [data-escape])")?.querySelector<HTMLElement>("[data-escape]")?.click();
  });
}
