// A move in classic mode: a letter, or the whole word.
import { foldedCapitals } from "../../../core/text/plain_text.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { withGuess } from "./progress.ts";
import type { HangmanState } from "./state.ts";
import { BLANK, placesOf } from "../words.ts";

export function playClassic(state: HangmanState, command: string): Result<HangmanState> {
  const { answer, pattern, guesses } = state;
  const text = foldedCapitals(command.trim());
  if (!/^[A-Z]+$/.test(text)) {
    return refuse("Only letters count. Guess one from A to Z, or the whole word.");
  }
  if (text.length !== 1 && text.length !== answer.length) {
    return refuse(`Guess one letter, or a word of ${answer.length}. That has ${text.length}.`);
  }
  if (guesses.some((guess) => guess.text === text)) {
    return refuse(`${text} was already guessed. Try another; that cost nothing.`);
  }
  const found = text === answer ? placesOf(BLANK, pattern) : placesOf(text, answer);
  return ok(withGuess(state, { text, position: null, found, points: found.length }));
}
