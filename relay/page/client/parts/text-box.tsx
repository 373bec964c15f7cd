import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { LINE_CHARACTERS } from "../../../../worker/api/bond.ts";

/** A line or a note. A text that is too long is kept whole, so that the player chooses what to cut. */
export function TextBox(props: {
  label: string;
  text: string;
  onInput(text: string): void;
  action: string;
  onSubmit(): void;
  isBusy: boolean;
  isHeir?: boolean;
  /** In characters. By default, a line's. */
  most?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const { label, text, isBusy, most = LINE_CHARACTERS } = props;
  const id = useId();
  const length = [...text.trim()].length;
  const over = length - most;
  const isReady = length > 0 && over <= 0 && !isBusy;

  function submit(event: Event): void {
    event.preventDefault();
    if (isReady) props.onSubmit();
  }
  function onKeyDown(event: KeyboardEvent): void {
    // An input method takes Enter to confirm a word. Safari tells of that only by the key's code.
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229) submit(event);
  }

  return (
    <form class="text-box" onSubmit={submit}>
      <textarea
        {...{ value: text, placeholder: label, rows: 1, readOnly: isBusy, onKeyDown }}
        aria-label={label}
        aria-describedby={id}
        aria-invalid={over > 0}
        data-heir={props.isHeir || undefined}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
      <button type="submit" class="primary" aria-disabled={!isReady}>
        {props.action}
      </button>
      {props.children}
      <p id={id} class={over > 0 ? "small danger" : "small dim"} role={over > 0 ? "alert" : undefined}>
        {length > 0 && `${length} of ${most} characters`}
        {over > 0 && `: cut ${over}`}
      </p>
    </form>
  );
}
