import type { JSX } from "preact";
import type { ViewProps } from "../shell.tsx";

export function SettingsView(_props: ViewProps): JSX.Element {
  return <h2>Settings</h2>;
}
