import { render } from "preact";
import "./base.css";
import { Shell } from "./shell.tsx";

render(<Shell />, document.body);
