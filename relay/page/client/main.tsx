import { render } from "preact";
import "./base.css";
import { guardDoubleClicks } from "./parts/double-click.ts";
import { keepFocus } from "./parts/focus.ts";
import { Shell } from "./shell.tsx";

keepFocus();
guardDoubleClicks();
render(<Shell />, document.body);
