import "./polyfills.ts";
import { render } from "preact";
import { BigScreen } from "./screen/big_screen.tsx";
import { App } from "./shell/app.tsx";
import { restoreAfterMove } from "./shell/entrance/moving.ts";
import { absorbSecondTap } from "./shell/one_tap.ts";

restoreAfterMove();
addEventListener("click", absorbSecondTap, true);
const isBigScreen = new URLSearchParams(location.search).has("screen");
document.documentElement.classList.toggle("tv", isBigScreen);

// gate.js takes this away from a browser that is too old, which then takes no seat.
const root = document.getElementById("app");
if (root) render(isBigScreen ? <BigScreen /> : <App />, root);
