import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/**
 * One on its own opens when its turn comes. None closes by itself, since the focus or a recovery code may be inside.
 * Of a `group`, one is open at a time.
 */
export function Fold(props: {
  class: string;
  summary: ComponentChildren;
  startsOpen: boolean;
  group?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(props.startsOpen);
  useEffect(() => {
    if (props.startsOpen && !props.group) setOpen(true);
  }, [props.startsOpen]);
  return (
    <details
      class={props.class}
      data-keeps-focus
      name={props.group}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary data-heir>{props.summary}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
