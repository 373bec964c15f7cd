import type { JSX } from "preact";
import type { ViewProps } from "../shell.tsx";

export function MemoriesView(_props: ViewProps): JSX.Element {
  return <h2>Memories</h2>;
}
