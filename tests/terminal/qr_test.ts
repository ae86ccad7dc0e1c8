import assert from "node:assert/strict";
import jsQR from "jsqr";
import { KEYS, playFullScreen } from "../support/emulator.ts";

const URL = "http://192.168.1.20:7777";
const CELL = { width: 4, height: 8 };
const THEMES = { dark: { ink: 220, paper: 20 }, light: { ink: 20, paper: 255 } };

/** A grey picture of the screen, in which anything but a block is a smudge. */
function photograph(screen, theme) {
  const { width: columns, height: rows } = screen.display.size;
  const [width, height] = [columns * CELL.width, rows * CELL.height];
  const grey = (isUsual, usual, colour) => isUsual ? usual : colour === 231 ? 255 : 0;
  const pixels = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = screen.cell(Math.floor(x / CELL.width), Math.floor(y / CELL.height));
      const half = y % CELL.height < CELL.height / 2 ? "▀" : "▄";
      const text = cell.getChars().trim();
      const isInked = /[▀▄█]/.test(text) ? [half, "█"].includes(text) : text && (x + y) % 3 === 0;
      const value = isInked
        ? grey(cell.isFgDefault(), theme.ink, cell.getFgColor())
        : grey(cell.isBgDefault(), theme.paper, cell.getBgColor());
      pixels.fill(value, 4 * (y * width + x), 4 * (y * width + x) + 3);
    }
  }
  return { pixels, width, height };
}

/** Reads the code as a camera does that tries no negative, and checks its margin. */
function scan(screen, theme) {
  const { pixels, width, height } = photograph(screen, theme);
  const code = jsQR(pixels, width, height, { inversionAttempts: "dontInvert" });
  assert.ok(code, screen.text());
  const { topLeftCorner: from, bottomRightCorner: to } = code.location;
  const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map(Math.round);
  const margin = 4 * CELL.width - 1;
  for (let y = top - margin; y < bottom + margin; y++) {
    for (let x = left - margin; x < right + margin; x++) {
      const isInside = x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
      if (!isInside) assert.equal(pixels[4 * (y * width + x)], 255, `the margin at ${x}, ${y}`);
    }
  }
  return code.data;
}

const long = "correct-horse-battery-staple-and-two-more";
const huge = "x".repeat(120);
for (
  const [what, settings, theme, link] of [
    ["on a dark theme", {}, "dark", URL],
    ["under NO_COLOR on a light theme", { colour: false }, "light", URL],
    ["with a long password", { password: long }, "light", `${URL}/#password=${long}`],
    ["without a password that cannot fit", { password: huge }, "dark", URL],
    [
      "with that password in a larger window",
      { password: huge, width: 100, height: 34 },
      "dark",
      `${URL}/#password=${huge}`,
    ],
  ]
) {
  Deno.test(`the QR code scans ${what}, in the lobby and from the menu`, async () => {
    await using screen = await playFullScreen("wordle", {}, { hosted: true, ...settings });
    await screen.waitFor(/Players \(1\)[^]*Esc menu/);
    assert.equal(scan(screen, THEMES[theme]), link);
    screen.type(`${KEYS.escape}i`);
    await screen.waitFor(/\/\?screen[^]*owner link[^]*^ *Esc back/m);
    assert.equal(scan(screen, THEMES[theme]), link);
  });
}
