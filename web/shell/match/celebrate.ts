const COLOURS = ["#b0461c", "#e9b44c", "#3f7d4e", "#4f86b8"];
const PIECES = 90;
const SHOWN_MS = 4000;

/** Throws confetti. The styles move each piece by its own share of the spread, height and spin. */
export function celebrate(): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  for (let at = 0; at < PIECES; at++) {
    const [x, y, spin] = [Math.random() - Math.random(), Math.random(), Math.random()];
    const piece = shower.appendChild(document.createElement("i"));
    piece.style.cssText = `--x:${x};--y:${y};--spin:${spin};color:${COLOURS[at % COLOURS.length]}`;
  }
  setTimeout(() => shower.remove(), SHOWN_MS);
}
