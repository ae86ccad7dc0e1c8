// What the terminal and the page both read from a view, worded once.
import type { Scene } from "../../core/screen/scene.ts";
import { count, grouped, listOf, percent } from "../../core/text/wording.ts";
import type { Guess, HangmanView } from "./view_types.ts";

export type HangmanScene = Scene<HangmanView>;

export const GALLOWS_STAGES = 10;
const FIGURE_STAGES = 6;
export const ROUND_COLUMNS = ["Word", "Tries", "Winner"];

export function showsGallows({ view, preferences }: HangmanScene): boolean {
  return Boolean(preferences.gallows ?? view.mode === "odds");
}

/** How many stages are drawn. The frame stands ready unless there are misses enough to build it. */
export function gallowsStage({ tries, triesLeft }: HangmanView): number {
  const toDraw = Math.min(GALLOWS_STAGES, Math.max(FIGURE_STAGES, tries));
  return GALLOWS_STAGES - Math.ceil(toDraw * triesLeft / tries);
}

export function isMiss({ found }: Guess): boolean {
  return found.length === 0;
}

export function isSolved({ pattern, answer }: HangmanView): boolean {
  return pattern !== "" && pattern === answer;
}

/** "E", "BRAVO", or in odds mode "3E". */
export function missedGuesses({ guesses }: HangmanView): string[] {
  return guesses.filter(isMiss)
    .map(({ text, position }) => position === null ? text : position + 1 + text);
}

/** Each figure as a label and its value. In company, the scores are listed by name instead. */
export function figures(view: HangmanView): [string, string][] {
  const { scores, triesLeft, candidates, guesses } = view;
  const right = percent(guesses.filter((guess) => !isMiss(guess)).length / (guesses.length || 1));
  return Object.entries({
    "Misses left": String(triesLeft),
    ...scores.length === 1 && view.source !== "lesson" && { Score: String(scores[0]) },
    ...candidates && { "Words left": grouped(candidates), "Right guesses": right },
  });
}

/** A seat's score, or why it is not scoring. */
export function standing({ scores, setter, gaveUp }: HangmanView, seat: number): string {
  return gaveUp.includes(seat) ? "gave up" : seat === setter ? "setter" : String(scores[seat]);
}

export function guessNews({ view, names }: HangmanScene, guess: Guess): string {
  const { seat, text, position, found, points } = guess;
  const who = view.scores.length > 1 ? `${names[seat]}: ` : "";
  const where = position === null ? "" : ` in place ${position + 1}`;
  // A lesson scores whole rounds, if it scores at all.
  const worth = points && view.source !== "lesson"
    ? ` ${count(Math.abs(points), "point")}${points < 0 ? " lost" : ""}.`
    : "";
  if (found.length > 0) return `${who}Yes, ${text}${where}!${worth}`;
  return `${who}${text.length > 1 ? "Not" : "No"} ${text}${where}.${worth}`;
}

/** Whom the match is waiting for. Empty when there is nobody else, or it is over. */
export function turnText({ view: { turn, pattern, scores }, names }: HangmanScene): string {
  if (turn === null || scores.length === 1) return "";
  return names[turn] + (pattern ? "'s turn." : " is choosing a secret word.");
}

export function roundRows({ rounds }: HangmanView): string[][] {
  return rounds.map((
    { word, tries, winners },
  ) => [word, String(tries), listOf(winners) || "nobody"]);
}
