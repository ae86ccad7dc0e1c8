// How a finished match is told, in any front end.
import { firstCharacters } from "../../core/text/plain_text.ts";
import { count, listOf } from "../../core/text/wording.ts";
import { answerText } from "../shared/entries.ts";
import { isMiss, isSolved } from "./reading.ts";
import type { HangmanView } from "./view_types.ts";

const VERDICT_WIDTH = 77;

export function verdict(view: HangmanView, names: readonly string[]): string {
  if (!view.answer) return "The match ended before a word was set.";
  const answer = ` The word was ${answerText(view)}.`;
  const room = VERDICT_WIDTH - answer.length;
  const result = resultText(view, names);
  return (result.length > room ? `${firstCharacters(result, room - 1)}…` : result) + answer;
}

function resultText(view: HangmanView, names: readonly string[]): string {
  const { winners, scores, triesLeft, gaveUp } = view;
  if (winners.length === 0) {
    const alone = scores.length === 1;
    if (triesLeft === 0) return `No misses left. ${alone ? `${names[0]} loses` : "Nobody wins"}.`;
    return alone && gaveUp.length > 0 ? `${names[0]} gives up and loses.` : "Nobody found it.";
  }
  const who = listOf(winners.map((seat) => names[seat]));
  if (!isSolved(view)) return `${who} stumps everyone and wins!`;
  const points = count(scores[winners[0]], "point");
  return `${who} ${winners.length > 1 ? "tie" : "wins"} with ${points}!`;
}

/** Hits and misses in their order, with no letter and not the word's length. */
export function share(view: HangmanView, seat: number): string {
  const own = view.guesses.filter((guess) => guess.seat === seat);
  const result = isSolved(view) ? `${view.triesLeft} of ${view.tries} balloons left` : "Splash";
  return `Parlor Hangman\n${own.map((guess) => isMiss(guess) ? "💥" : "🟩").join("")}\n${result}`;
}
