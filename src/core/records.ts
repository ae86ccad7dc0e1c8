import type { Json } from "./json.ts";
import type { TableBlock } from "./report.ts";

type Achievement<Detail extends Json> = {
  /** Matches are ranked together only when this is the same, as in "5 letters, 6 tries". */
  readonly category: string;
  /** Null keeps the match off the high-score table. A lower `order` ranks higher. */
  readonly score: { readonly label: string; readonly order: readonly [number, number] } | null;
  /** A puzzle that counts once for each player names itself here. A daily one starts "daily 359". */
  readonly once: string | null;
  /** Whatever the game's statistics need. */
  readonly detail: Detail;
};

/** One seat's line in the results of a series, for a game that has an answer. */
export type Sheet = {
  readonly answer: string;
  readonly clue: string | null;
  readonly guesses: readonly string[];
  readonly wrong: readonly string[];
};

/** What a game wants remembered of one seat's finished match. */
export type Outcome<Detail extends Json = Json> = Achievement<Detail> & { readonly sheet?: Sheet };

export type PlayerRecord<Detail extends Json = Json> = Achievement<Detail> & {
  readonly match: string;
  readonly seat: number;
  readonly game: string;
  readonly player: string;
  readonly won: boolean;
  /** Kept for a puzzle that counts once, so that it can be shown again. */
  readonly share?: string;
  readonly endedAt: number;
  /** The host's local date, as in 2026-03-29. */
  readonly date: string;
};

export type HighScore = {
  readonly name: string;
  readonly score: string;
  readonly date: string;
  readonly match: string;
};

export function highScoreTable(best: readonly HighScore[]): TableBlock {
  const rows = best.map(({ name, score, date }, at) => [String(at + 1), name, score, date]);
  return { kind: "table", columns: ["#", "Name", "Score", "Date"], rows };
}
