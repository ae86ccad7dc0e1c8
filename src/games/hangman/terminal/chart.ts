// Odds mode's word, with a scrolling list of letters under each open place.
import { beside, fit, spaces, windowStart } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { inReadingOrder } from "../../shared/terminal.ts";
import type { Cursor } from "./draft.ts";
import { HIT, tile } from "./panels.ts";
import { shareText } from "../scoring.ts";
import type { Chance, HangmanView } from "../view_types.ts";
import { BLANK } from "../words.ts";

/** A column holds the cursor's mark, a letter and a share, and a bar where there is room. */
const COLUMN = { narrowest: 7, widest: 15 };
const EIGHTHS = " ▏▎▍▌▋▊▉█";

/** When the word is too long for the screen, the places around the cursor. */
export function drawChart(view: HangmanView, cursor: Cursor, { width, height }: Size): Line[] {
  const { length } = view.pattern;
  const room = width - 2;
  const across = Math.max(COLUMN.narrowest, Math.min(COLUMN.widest, Math.floor(room / length)));
  const shown = Math.min(length, Math.floor(room / across));
  const first = windowStart(cursor.position, shown, length);
  const columns = Array.from({ length: shown }, (_, at) => {
    const letter = first + at === cursor.position ? cursor.letter : null;
    return column(view, first + at, letter, { width: across, height });
  });
  const arrow = (mark: string, more: boolean): Line[] => [[span(more ? mark : " ", ACCENT)]];
  const [left, right] = inReadingOrder([first > 0, first + shown < length], view);
  return beside([arrow("‹", left), ...inReadingOrder(columns, view), arrow("›", right)], 0);
}

/** `picked` is null where the cursor is elsewhere. */
function column(view: HangmanView, position: number, picked: string | null, size: Size): Line[] {
  const shown = view.pattern[position];
  const style = picked !== null ? ACCENT : shown === BLANK ? QUIET : HIT;
  const head = tile(span(shown, style), String(position + 1));
  const chances = view.odds[position];
  const longest = Math.max(...view.odds.map(([likeliest]) => likeliest?.p ?? 0));
  const rows = chances.map((chance) =>
    row(chance, chance.letter === picked, chance.p / longest, size.width)
  );
  const focus = chances.findIndex(({ letter }) => letter === picked);
  return [
    ...head.map((each) => fit(line(" ", each), size.width)),
    ...scrolled(rows, focus, size.height - head.length),
  ];
}

/** The rows around the focus, then a count of those out of sight. */
function scrolled(rows: readonly Line[], focus: number, height: number): readonly Line[] {
  if (rows.length <= height) return rows;
  const shown = height - 1;
  const above = windowStart(focus, shown, rows.length);
  const below = rows.length - above - shown;
  const more = [above > 0 && `↑${above}`, below > 0 && `↓${below}`].filter(Boolean).join(" ");
  return [...rows.slice(above, above + shown), [span(` ${more}`, QUIET)]];
}

function row({ letter, p }: Chance, picked: boolean, filled: number, width: number): Line {
  const style = picked ? { ...ACCENT, inverse: true } : {};
  return line(
    span(picked ? "▸" : " ", ACCENT),
    span(letter, { ...BOLD, ...style }),
    span(shareText(p).padStart(5), style),
    span(bar(filled, width - COLUMN.narrowest), { ink: picked ? INK.accent : INK.teal }),
  );
}

/** Exactly `width` wide, with a gap before it. */
function bar(filled: number, width: number): string {
  if (width < 2) return spaces(width);
  const eighths = Math.max(1, Math.round(filled * (width - 1) * 8));
  return ` ${"█".repeat(eighths >> 3)}${EIGHTHS[eighths % 8]}`.padEnd(width).slice(0, width);
}
