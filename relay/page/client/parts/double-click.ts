/** The usual limit of a double click. A touch screen or a trackpad may report one as two single clicks. */
const DOUBLE_MS = 500;

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, a, summary") : null;
const isToggle = (control: Element | null): boolean => control?.hasAttribute("aria-pressed") ?? false;

/**
 * The first click of a double click may replace its control with another, which the player has not seen yet. So a
 * further click counts only on the same control, with the same words, and never on a toggle, which it would switch back.
 */
export function guardDoubleClicks(): void {
  let first: { control?: Element | null; words?: string | null; at: number } = { at: 0 };
  function guard(event: MouseEvent): void {
    const [control, { detail, timeStamp }] = [controlOf(event), event];
    const isSame = control === first.control && control?.textContent === first.words;
    const isUndoing = isToggle(control) && (detail > 1 || (detail === 1 && isSame && timeStamp - first.at < DOUBLE_MS));
    if (isUndoing || (control && detail > 1 && !isSame)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (detail <= 1) first = { control, words: control?.textContent, at: timeStamp };
  }
  addEventListener("click", guard, { capture: true });
  // Enter, when it is held, clicks again and again.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && isToggle(controlOf(event)) && event.preventDefault(),
  );
}
