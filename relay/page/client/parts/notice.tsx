import type { ComponentChildren, JSX } from "preact";

/** Shows nothing when it has nothing to say, so that it can be given an error that may be absent. */
export function Notice(props: {
  kind: "problem" | "warning" | "good" | "hint";
  children: ComponentChildren;
}): JSX.Element | null {
  if (!props.children) return null;
  return (
    <p class={`notice ${props.kind}`} role={props.kind === "problem" ? "alert" : "status"}>
      {props.children}
    </p>
  );
}
