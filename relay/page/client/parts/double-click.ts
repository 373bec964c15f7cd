/**
 * The first click of a double click may replace its control with another, which the player has not seen yet. So a
 * further click counts only on the same control, with the same words.
 */
export function guardDoubleClicks(): void {
  let first: { control?: Element | null; words?: string | null } = {};
  function guard(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest("button, a, summary") : null;
    if (event.detail <= 1) first = { control, words: control?.textContent };
    else if (control && (control !== first.control || control.textContent !== first.words)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("click", guard, { capture: true });
}
