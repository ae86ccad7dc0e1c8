import type { Advice, Adviser } from "../../core/game.ts";
import { alphabetOf, ENGLISH, typed } from "../shared/alphabet.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count, grouped } from "../../core/text/wording.ts";
import { USUAL_LENGTH } from "../shared/word_lists.ts";
import { prizeFor, shareText } from "./scoring.ts";
import type { HangmanView } from "./view_types.ts";
import { BLANK } from "./words.ts";

const COMMONEST_FIRST = "EAIRSTONLCUDPMHGBYFVKWZXJQ";
const SAMPLE = 1000;

export function advise(view: HangmanView, { supplies: words }: Adviser<Lexicon>): Result<Advice> {
  if (!view.pattern) return refuse("There is no word to guess yet.");
  return ok(view.candidates === null ? bestLetter(view, words) : bestBet(view, view.candidates));
}

function bestBet(view: HangmanView, candidates: number): Advice {
  if (candidates === 1) return { command: "finish", why: "Only one word is left." };
  const { position, letter, p } = view.odds
    .flatMap(([likeliest], position) => likeliest ? { ...likeliest, position } : [])
    .reduce((best, each) => each.p > best.p ? each : best);
  return {
    command: `${position + 1} ${typed(letter, alphabetOf(view))}`,
    why: `The best odds: ${shareText(p)} of the ${count(candidates, "word")} left have ` +
      `${letter} in place ${position + 1}. It pays ${prizeFor(p)}.`,
  };
}

function bestLetter(view: HangmanView, words: Lexicon): Advice {
  const alphabet = alphabetOf(view);
  const guessed = view.guesses.map(({ text }) => text);
  const untried = commonestFirst(view, words).filter((letter) => !guessed.includes(letter));
  const shown = view.pattern.replace(/[.?()]/g, "\\$&");
  const shape = new RegExp(`^${shown.replaceAll(BLANK, `[${untried.join("")}]`)}$`);
  const drawnFrom = sourceWords(view, words);
  const fitting = (drawnFrom ?? words.guesses(view.pattern.length))
    .filter((word) => shape.test(word) && !guessed.includes(word));
  if (fitting.length === 0) {
    const why = "No word that I know fits, and this is the commonest letter not yet tried.";
    return { command: typed(untried[0], alphabet), why };
  }
  if (fitting.length === 1 && drawnFrom) {
    return {
      command: typed(fitting[0], alphabet),
      why: "It is the only word on the list that fits.",
    };
  }
  const { letter, holders } = untried
    .map((letter) => ({ letter, holders: fitting.filter((word) => word.includes(letter)).length }))
    .reduce((best, each) => each.holders > best.holders ? each : best);
  const why = `${letter} is in ${grouped(holders)} of ${count(fitting.length, "word")}`;
  return { command: typed(letter, alphabet), why: `${why} that could fit.` };
}

/** Outside English, as the words at hand have them. */
function commonestFirst(view: HangmanView, words: Lexicon): string[] {
  const { letters } = alphabetOf(view);
  if (letters === ENGLISH.letters) return [...COMMONEST_FIRST];
  const sample = (words.ownWords() ?? words.answers(USUAL_LENGTH)).slice(0, SAMPLE).join("");
  const uses = (letter: string): number => sample.split(letter).length;
  return [...letters].sort((a, b) => uses(b) - uses(a));
}

/** The list that the answer is known to be on, where an adviser can see it. */
function sourceWords({ source, pattern }: HangmanView, words: Lexicon): readonly string[] | null {
  if (source === "common") return words.answers(pattern.length);
  if (source === "file") return words.ownWords();
  // An English hint leaves the dictionary's words to be found.
  const needsList = source === "dictionary" && words.guesses(pattern.length).length === 0;
  return needsList ? words.ownWords() ?? words.active().ownWords() : null;
}
