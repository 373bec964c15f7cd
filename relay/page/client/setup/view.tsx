import type { JSX } from "preact";
import type { ViewProps } from "../shell.tsx";

export function SetupView(_props: ViewProps): JSX.Element {
  return <h2>Setup</h2>;
}
