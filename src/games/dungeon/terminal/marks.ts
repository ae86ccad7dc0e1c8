// The signs on the terminal's map. Each has a shape of its own, so none needs its colour.
import { wrap } from "../../../core/screen/layout.ts";
import type { Hint } from "../../../core/screen/presenter.ts";
import {
  BOLD,
  INK,
  type Line,
  line,
  QUIET,
  type Span,
  span,
  type Style,
} from "../../../core/screen/styled.ts";
import { count } from "../../../core/text/wording.ts";

export const MARKS = {
  player: { text: "@", style: { ink: INK.white, paper: INK.accent, bold: true } },
  faint: { text: "~", style: { ink: INK.green, bold: true } },
  strong: { text: "≈", style: { ink: INK.white, paper: INK.green, bold: true } },
  draft: { text: "»", style: { ink: INK.white, paper: INK.blue, bold: true } },
  gems: { text: "◆", style: { ink: INK.purple, bold: true } },
  arrows: { text: "↗", style: { ink: INK.gold, bold: true } },
  healthy: { text: "Ö", style: { ink: INK.white, paper: INK.red, bold: true } },
  wounded: { text: "ö", style: { ink: INK.red, bold: true } },
  dead: { text: "†", style: { ink: INK.red } },
  pit: { text: "●", style: { ink: INK.blue, bold: true } },
  start: { text: "S", style: { ink: INK.accent, bold: true } },
  end: { text: "E", style: { ink: INK.accent, bold: true } },
  stairs: { text: "▼", style: { ink: INK.accent, bold: true } },
  hoard: { text: "$", style: { ink: INK.gold, bold: true } },
  safe: { text: "✓", style: { ink: INK.green, bold: true } },
  suspect: { text: "!", style: { ink: INK.red, bold: true } },
  cleared: { text: "○", style: { bold: true } },
  unknown: { text: "?", style: { bold: true } },
  rock: { text: "·", style: { ...QUIET, dim: true } },
} as const satisfies Record<string, Span>;

export const LEGEND: readonly Hint[] = [
  ["~ ≈ »", "faint, strong smell, draft"],
  ["◆ ↗ ●", "gems, arrows, pit"],
  ["Ö ö †", "Otyugh, wounded, dead"],
  ["S E ►", "start, end, wraps round"],
  ["✓ ! ○", "safe, suspect, shot clear"],
];

/** A sign, with its words wrapped beside it. */
export function marked(mark: Span, text: string, width: number, style?: Style): Line[] {
  return wrap(text, width - 2, style).map((row, nth) => line(nth === 0 ? mark : " ", " ", row));
}

export function quiverLine(arrows: number): Line {
  const style = arrows > 0 ? BOLD : { ...BOLD, ink: INK.red };
  return line(MARKS.arrows, " ", span(count(arrows, "arrow"), style));
}
