import type { Decks } from "../../shared/deck.ts";
import type { Facts } from "../../shared/entries.ts";
import type { Candidates } from "./candidates.ts";
import type { Guess, Round, Source } from "../view_types.ts";

export type HangmanState = Facts & {
  readonly rules: 1;
  /** Empty, like the pattern, until a setter has typed it. */
  readonly answer: string;
  readonly pattern: string;
  readonly source: Source;
  /** The id of the dictionary, when that is the source. */
  readonly dictionary: string | null;
  /** Null in classic mode. */
  readonly candidates: Candidates | null;
  readonly tries: number;
  readonly guesses: readonly Guess[];
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly turn: number;
  readonly setter: number | null;
  readonly gaveUp: readonly number[];
  readonly stopped: boolean;
  /** Milliseconds into the match. */
  readonly lastMoveAt: number;
  /** Rounds finished before this one, newest first. */
  readonly earlier: readonly Round[];
  readonly decks?: Decks;
};
