import type { Advice, Adviser } from "../../core/game.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count, grouped } from "../../core/text/wording.ts";
import { prizeFor, shareText } from "./scoring.ts";
import type { HangmanView } from "./view_types.ts";
import { BLANK } from "./words.ts";

const COMMONEST_FIRST = "EAIRSTONLCUDPMHGBYFVKWZXJQ";

export function advise(view: HangmanView, { supplies: words }: Adviser<Lexicon>): Result<Advice> {
  if (!view.pattern) return refuse("There is no word to guess yet.");
  return ok(view.candidates === null ? bestLetter(view, words) : bestBet(view, view.candidates));
}

function bestBet({ odds }: HangmanView, candidates: number): Advice {
  if (candidates === 1) return { command: "finish", why: "Only one word is left." };
  const { position, letter, p } = odds
    .flatMap(([likeliest], position) => likeliest ? { ...likeliest, position } : [])
    .reduce((best, each) => each.p > best.p ? each : best);
  return {
    command: `${position + 1} ${letter.toLowerCase()}`,
    why: `The best odds: ${shareText(p)} of the ${count(candidates, "word")} left have ` +
      `${letter} in place ${position + 1}. It pays ${prizeFor(p)}.`,
  };
}

function bestLetter(view: HangmanView, words: Lexicon): Advice {
  const guessed = view.guesses.map(({ text }) => text);
  const untried = [...COMMONEST_FIRST].filter((letter) => !guessed.includes(letter));
  const shape = new RegExp(`^${view.pattern.replaceAll(BLANK, `[${untried.join("")}]`)}$`);
  const drawnFrom = sourceWords(view, words);
  const fitting = (drawnFrom ?? words.guesses(view.pattern.length))
    .filter((word) => shape.test(word) && !guessed.includes(word));
  if (fitting.length === 0) {
    const why = "No word that I know fits, and this is the commonest letter not yet tried.";
    return { command: untried[0].toLowerCase(), why };
  }
  if (fitting.length === 1 && drawnFrom) {
    return { command: fitting[0].toLowerCase(), why: "It is the only word on the list that fits." };
  }
  const { letter, holders } = untried
    .map((letter) => ({ letter, holders: fitting.filter((word) => word.includes(letter)).length }))
    .reduce((best, each) => each.holders > best.holders ? each : best);
  const why = `${letter} is in ${grouped(holders)} of ${count(fitting.length, "word")}`;
  return { command: letter.toLowerCase(), why: `${why} that could fit.` };
}

/** The list that the answer is known to be on, where an adviser can see it. */
function sourceWords({ source, pattern }: HangmanView, words: Lexicon): readonly string[] | null {
  return source === "common"
    ? words.answers(pattern.length)
    : source === "file"
    ? words.ownWords
    : null;
}
