// Draws letters as tiles. Brackets repeat what the colours say, for screens without colour.
import { centre, joined, spaces } from "../../../core/screen/layout.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import type { Span, Style } from "../../../core/screen/styled.ts";
import { typed } from "../../shared/alphabet.ts";
import type { Mark } from "../marks.ts";

export type Tile = { readonly letter: string; readonly face: Mark | "typed" | "next" | "empty" };
export type Palette = Readonly<Partial<Record<Tile["face"], Style>>>;

const fill = (paper: number, ink: number = INK.white): Style => ({ paper, ink, bold: true });
const CLASSIC: Palette = { G: fill(28), Y: fill(178, INK.black), B: fill(240) };

export const PALETTES: Readonly<Record<string, Palette>> = {
  classic: CLASSIC,
  red: { ...CLASSIC, B: fill(124), typed: fill(250, INK.black) },
  contrast: { ...CLASSIC, G: fill(208, INK.black), Y: fill(75, INK.black) },
};

function label({ letter, face }: Tile): string {
  if (face === "G") return `[${letter}]`;
  if (face === "Y") return `(${letter})`;
  // Without colour, a hidden letter that missed would not show at all.
  return face === "B" && letter === " " ? " - " : ` ${letter} `;
}

/** Five columns by three rows. Half blocks leave a gap between rows of tiles. */
export function largeTile(tile: Tile, palette: Palette): Line[] {
  const filled = palette[tile.face];
  if (filled) {
    const edge = { ink: filled.paper };
    const face = [span("▐", edge), span(label(tile), filled), span("▌", edge)];
    return [[span("▗▄▄▄▖", edge)], face, [span("▝▀▀▀▘", edge)]];
  }
  const edge = tile.face === "empty" ? QUIET : tile.face === "next" ? ACCENT : {};
  const face = [span("│", edge), span(label(tile), BOLD), span("│", edge)];
  return [[span("╭───╮", edge)], face, [span("╰───╯", edge)]];
}

/** Three columns by one row. */
export function smallTile(tile: Tile, palette: Palette): Span {
  if (tile.face === "empty") return span(" · ", QUIET);
  if (tile.face === "next") return span(" _ ", ACCENT);
  return span(label(tile), palette[tile.face] ?? BOLD);
}

/** One column. Case and shape stand in for brackets. */
export function tinyTile({ letter, face }: Tile, palette: Palette): Span {
  if (face !== "G" && face !== "Y" && face !== "B") return span("·", QUIET);
  const [small] = letter.toLowerCase();
  const glyphs = letter === " " ? { G: "#", Y: "+", B: "-" } : { G: letter, Y: small, B: small };
  return span(glyphs[face], { ...palette[face], underline: face === "Y" && letter !== " " });
}

export function keyboard(
  rows: readonly string[],
  known: Readonly<Record<string, Mark>>,
  palette: Palette,
): Line[] {
  const key = (letter: string): Span => {
    const face = known[letter];
    if (!face) return span(` ${letter} `, BOLD);
    if (face !== "B") return smallTile({ letter, face }, palette);
    const ink = palette === PALETTES.red ? INK.red : INK.grey;
    const small = typed(letter, { language: "", letters: rows.join("") });
    return span(` ${small === letter ? "·" : small} `, { ink });
  };
  const width = 3 * Math.max(...rows.map((row) => row.length));
  return rows.map((row) => centre([...row].map(key), width));
}

export function legend(palette: Palette): Line {
  const entry = (face: Mark, meaning: string): Line =>
    line(smallTile({ letter: "A", face }, palette), span(` ${meaning}`, QUIET));
  return joined([entry("G", "right"), entry("Y", "elsewhere"), entry("B", "no")], spaces(1));
}
