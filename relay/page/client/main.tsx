import { render } from "preact";
import "./base.css";
import { guardDoubleClicks } from "./parts/double-click.ts";
import { cancelOnEscape } from "./parts/escape.ts";
import { keepFocus } from "./parts/focus.ts";
import { Shell } from "./shell.tsx";

keepFocus();
cancelOnEscape();
guardDoubleClicks();
render(<Shell />, document.body);
