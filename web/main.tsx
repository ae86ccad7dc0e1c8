import "./polyfills.ts";
import { render } from "preact";
import { App } from "./shell/app.tsx";

// gate.js takes this away from a browser that is too old, which then takes no seat.
const root = document.getElementById("app");
if (root) render(<App />, root);
