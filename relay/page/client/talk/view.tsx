import type { JSX } from "preact";
import type { ViewProps } from "../shell.tsx";

export function TalkView(_props: ViewProps): JSX.Element {
  return <h2>Talk</h2>;
}
