import { render } from "preact";
import "./base.css";
import { keepFocus } from "./parts/focus.ts";
import { Shell } from "./shell.tsx";

keepFocus();
render(<Shell />, document.body);
