// Hints, and the moves of bots. A hint is what an expert would play.
import type { Advice, Adviser } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import { ok, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { alphabetOf, typed } from "../shared/alphabet.ts";
import type { Lexicon } from "../shared/lexicon.ts";
import { choices } from "./coach/choices.ts";
import {
  afterClue,
  cluesOn,
  contenders,
  familiarWords,
  fits,
  likeliestList,
  type Position,
} from "./coach/position.ts";
import type { Rating } from "./coach/rating.ts";
import { adviseUnlisted } from "./coach/unlisted.ts";
import { checkHardMode, type Clue } from "./hard_mode.ts";
import type { WordleView } from "./view_types.ts";

/** Openers this close to the best, in guesses, are taken at random, so that experts differ. */
const OPENER_SLACK = 0.03;

export function advise(view: WordleView, adviser: Adviser<Lexicon>): Result<Advice> {
  const advice = adviseInCapitals(view, adviser);
  if (!advice.ok) return advice;
  return ok({ ...advice.value, command: typed(advice.value.command, alphabetOf(view)) });
}

function adviseInCapitals(view: WordleView, adviser: Adviser<Lexicon>): Result<Advice> {
  const { seat, supplies: words, random } = adviser;
  const clues = (view.turn === null ? [view.boards[seat]] : view.boards).flatMap(cluesOn);
  const position = clues.reduce<Position>((before, clue) => afterClue(before, clue, view), {
    possible: likeliestList(words, view.length, (word) => fits(word, clues)),
    playable: familiarWords(words, view.length),
  });

  const hunch = hunchOf(position, clues, adviser);
  if (hunch) return ok({ command: hunch, why: "It looks likely." });
  const rated = choices(position, view.tries - view.boards[seat].rows.length, view);
  if (rated.length === 0) return adviseUnlisted(clues, position.playable, view);
  const choice = clues.length === 0 ? anyGoodOpener(rated, random) : rated[0];
  return ok({ command: choice.word, why: reasonFor(choice, position) });
}

/**
 * A fair bot plays any familiar word that fits. A casual one keeps the letters that it has found,
 * but of the misses it remembers only the latest.
 */
function hunchOf(
  position: Position,
  clues: readonly Clue[],
  { botOptions, random }: Adviser,
): string | undefined {
  const strength = botOptions?.strength ?? "expert";
  const sound = contenders(position);
  if (strength === "expert" || sound.length === 0) return undefined;
  if (strength === "fair") return random.pick(sound);
  return random.pick(
    position.playable.filter((word) =>
      fits(word, clues.slice(-1)) && checkHardMode(word, clues).ok
    ),
  );
}

function anyGoodOpener(rated: readonly Rating[], random: Random): Rating {
  return random.pick(rated.filter(({ cost }) => cost <= rated[0].cost + OPENER_SLACK));
}

function reasonFor({ word, leaves }: Rating, { possible }: Position): string {
  if (possible.length === 1) return "It is the only likely word left.";
  const words = count(possible.length, "word");
  const mayWin = possible.includes(word);
  if (leaves > 1) {
    const left = Math.max(2, Math.round(leaves));
    return `${words} fit. This ${mayWin ? "one" : "probe"} should leave about ${left}.`;
  }
  if (mayWin) return `${words} fit, and this is one of them.`;
  return `${words} fit. This probe tells them all apart.`;
}
