// Turns an emulated screen into HTML, cell by cell.
const CELL = "display:inline-block;width:7px;height:14px;overflow:hidden;vertical-align:top";

/** From the colour cube and grey ramp of the 256-colour palette, which are all that Parlor uses. */
function colour(index) {
  const cube = (step) => step && 55 + 40 * step;
  const parts = index > 231
    ? Array(3).fill(8 + 10 * (index - 232))
    : [36, 6, 1].map((size) => cube(Math.floor((index - 16) / size) % 6));
  return `rgb(${parts})`;
}

function cellHtml(cell) {
  const style = [
    CELL,
    cell.isFgPalette() && `color:${colour(cell.getFgColor())}`,
    cell.isBgPalette() && `background:${colour(cell.getBgColor())}`,
    cell.isBold() && "font-weight:bold",
    cell.isDim() && "opacity:.55",
  ].filter(Boolean).join(";");
  return `<span style="${style}">&#${cell.getChars().codePointAt(0) ?? 32};</span>`;
}

export function terminalHtml({ display: { size }, cell }) {
  const row = (_, y) => Array.from({ length: size.width }, (_, x) => cellHtml(cell(x, y))).join("");
  const look =
    "margin:0;padding:10px;background:#1e1a16;color:#e6dfd3;font:11.7px/14px 'DejaVu Sans Mono',monospace";
  return `<pre style="${look}">${Array.from({ length: size.height }, row).join("\n")}</pre>`;
}
