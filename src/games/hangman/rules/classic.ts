// A move in classic mode: a letter, or the whole word.
import { ok, refuse, type Result } from "../../../core/result.ts";
import { alphabetOf, rangeOf } from "../../shared/alphabet.ts";
import { playedAs } from "../../shared/entries.ts";
import { withGuess } from "./progress.ts";
import type { HangmanState } from "./state.ts";
import { BLANK, blanked, lettersOf, placesOf } from "../words.ts";

export function playClassic(state: HangmanState, command: string): Result<HangmanState> {
  const { answer, pattern, guesses } = state;
  const guess = parseGuess(state, command);
  if (!guess.ok) return guess;
  const text = guess.value;
  if (guesses.some((guess) => guess.text === text)) {
    return refuse(`${text} was already guessed. Try another; that cost nothing.`);
  }
  const found = text === answer ? placesOf(BLANK, pattern) : placesOf(text, answer);
  return ok(withGuess(state, { text, position: null, found, points: found.length }));
}

/** Only a phrase's letters count, so "cold blooded" is COLD-BLOODED. */
function parseGuess(state: HangmanState, command: string): Result<string> {
  const [answer, alphabet] = [state.answer, alphabetOf(state)];
  const typed = playedAs(command, alphabet) ?? "";
  const [letters, { length }] = [lettersOf(typed), lettersOf(answer)];
  if (!letters || (letters !== typed && length === answer.length)) {
    return refuse(`Only letters count. Guess one from ${rangeOf(alphabet)}, or the whole word.`);
  }
  if (letters.length === 1) return ok(letters);
  if (letters.length !== length) {
    return refuse(`Guess one letter, or a word of ${length}. That has ${letters.length}.`);
  }
  return ok([...letters].reduce((text, letter) => text.replace(BLANK, letter), blanked(answer)));
}
