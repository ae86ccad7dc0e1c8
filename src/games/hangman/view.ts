import { factsShown } from "../shared/entries.ts";
import { lastRounds, status, triesLeft, winners } from "./rules/progress.ts";
import type { HangmanState } from "./rules/state.ts";
import type { HangmanView } from "./view_types.ts";
import { BLANK } from "./words.ts";

/** The same for everyone. Even the setter is not shown the word, since a screen may be shared. */
export function view(state: HangmanState): HangmanView {
  const { pattern, candidates } = state;
  const now = status(state);
  return {
    mode: candidates ? "odds" : "classic",
    source: state.source,
    pattern,
    tries: state.tries,
    triesLeft: triesLeft(state),
    guesses: state.guesses,
    scores: state.scores,
    turn: now.over ? null : state.turn,
    setter: state.setter,
    gaveUp: state.gaveUp,
    candidates: candidates?.size ?? null,
    odds: candidates?.odds.map((chances, at) => pattern[at] === BLANK ? chances : []) ?? [],
    rounds: lastRounds(state),
    winners: now.over ? winners(state) : [],
    answer: now.over ? state.answer : null,
    ...factsShown(state, now.over),
  };
}

/** A racer who is done learns the word no sooner than the others. */
export function waitingView(state: HangmanState): HangmanView {
  return { ...view(state), answer: null, spelling: null, rounds: state.earlier };
}
