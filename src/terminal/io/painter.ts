import type { Size } from "../../core/screen/presenter.ts";
import { graphemes, type Line, widthOf } from "../../core/screen/styled.ts";
import { remembered } from "../../core/lazy.ts";
import { harmless, styleCode } from "./output.ts";

/** The second column of a wide character has empty text. */
type Cell = { readonly text: string; readonly code: string };

/** `source` tells whether a row has changed, without the cost of cutting it into cells. */
type Row = { readonly source: string; readonly cells: readonly Cell[] };

const codeOf = remembered(styleCode);
const BLANK: Cell = { text: " ", code: styleCode({}, false) };

/** Turns each frame into the bytes that change only the cells that differ from the last. */
export class Painter {
  readonly #colour: boolean;
  #shown: Row[] | null = null;

  constructor(colour: boolean) {
    this.#colour = colour;
  }

  /** The next frame is drawn whole, as it must be after a resize. */
  forget(): void {
    this.#shown = null;
  }

  paint(lines: readonly Line[], { width, height }: Size): string {
    const before = this.#shown;
    this.#shown = Array.from({ length: height }, (_, row) => {
      const spans = lines[row] ?? [];
      const source = spans.map(({ text, style }) => codeOf(style, this.#colour) + harmless(text))
        .join("");
      if (before?.[row]?.source === source) return before[row];
      return { source, cells: this.#cellsOf(spans, width) };
    });
    const changes = this.#shown.map(({ cells }, row) =>
      changesIn(cells, before?.[row]?.cells ?? [], row)
    );
    return (before ? "" : `${BLANK.code}\x1b[2J`) + changes.join("");
  }

  #cellsOf(spans: Line, width: number): Cell[] {
    const cells: Cell[] = [];
    for (const { text, style } of spans.filter(({ text }) => text)) {
      const code = codeOf(style, this.#colour);
      for (const one of graphemes(harmless(text))) {
        const columns = widthOf(one);
        for (let at = 0; at < columns; at++) cells.push({ text: at ? "" : one, code });
      }
    }
    if (cells[width]?.text === "") cells[width - 1] = BLANK;
    return Array.from({ length: width }, (_, column) => cells[column] ?? BLANK);
  }
}

function changesIn(cells: readonly Cell[], before: readonly Cell[], row: number): string {
  let bytes = "";
  let cursor = -1;
  let code = "";
  cells.forEach((cell, column) => {
    const old = before[column] ?? BLANK;
    if (cell.text === "" || (cell.text === old.text && cell.code === old.code)) return;
    if (cursor !== column) bytes += `\x1b[${row + 1};${column + 1}H`;
    bytes += (cell.code === code ? "" : cell.code) + cell.text;
    code = cell.code;
    // Terminals disagree on how wide some characters are, so after one the cursor is placed anew.
    cursor = cell.text.length === 1 && cell.text < "\u2600" ? column + 1 : -1;
  });
  return bytes;
}
