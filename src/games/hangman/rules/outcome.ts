import type { Outcome } from "../../../core/records.ts";
import { count, stopwatch } from "../../../core/text/wording.ts";
import { status, triesLeft, winners } from "./progress.ts";
import { alphabetName, alphabetOf } from "../../shared/alphabet.ts";
import type { Racing } from "../../shared/race.ts";
import { BLANK, lettersOf, placesOf } from "../words.ts";
import { isMiss } from "../reading.ts";
import type { HangmanState } from "./state.ts";
import type { HangmanDetail } from "./statistics.ts";

export function outcome(state: HangmanState, seat: number): Outcome<HangmanDetail> {
  const now = status(state);
  // A setter can make a word as easy or as hard as they like, so those matches are not ranked.
  const ranks = now.over && winners(state).includes(seat) && state.setter === null;
  const own = state.guesses.filter((guess) => guess.seat === seat);
  return {
    category: category(state),
    score: ranks ? score(state, seat) : null,
    once: null,
    detail: {
      mode: state.candidates ? "odds" : "classic",
      points: state.scores[seat],
      guesses: own.length,
      misses: own.filter(isMiss).length,
    },
    sheet: {
      answer: state.spelling ?? state.answer,
      clue: state.clue ?? null,
      guesses: own.map(({ text }) => text),
      wrong: own.filter(isMiss).map(({ text }) => text),
    },
  };
}

export const racing: Racing<HangmanState> = {
  progress: ({ pattern }) => 1 - placesOf(BLANK, pattern).length / lettersOf(pattern).length,
  compare: (a, b) => a.candidates ? b.scores[0] - a.scores[0] : triesLeft(b) - triesLeft(a),
  glance: (state) => ({ tries: state.tries, triesLeft: triesLeft(state) }),
};

/** Alone in classic mode a win always scores the word's length, so misses rank it instead. */
function score(state: HangmanState, seat: number): Outcome["score"] {
  const { scores, candidates, tries, lastMoveAt } = state;
  const misses = tries - triesLeft(state);
  const byMisses = !candidates && scores.length === 1;
  const feat = byMisses ? count(misses, "miss", "misses") : count(scores[seat], "point");
  const order = [byMisses ? misses : -scores[seat], lastMoveAt] as const;
  return { label: `${feat}, ${stopwatch(lastMoveAt)}`, order };
}

function category(state: HangmanState): string {
  const { candidates, tries, source, dictionary, scores, setter } = state;
  return [
    candidates ? "odds" : "classic",
    count(tries, "miss", "misses"),
    alphabetName(alphabetOf(state)),
    dictionary,
    source === "file" && "own words",
    setter !== null && "secret word",
    scores.length > 1 && `${scores.length} players`,
  ].filter(Boolean).join(", ");
}
