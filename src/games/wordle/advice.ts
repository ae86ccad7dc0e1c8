import type { Advice, Adviser } from "../../core/game.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/wording.ts";
import { markGuess } from "./marks.ts";
import type { WordleView } from "./view_types.ts";

export function advise(view: WordleView, { seat, words, random }: Adviser): Result<Advice> {
  const { rows } = view.boards[seat];
  const fitting = (list: readonly string[]): string[] =>
    list.filter((answer) =>
      rows.every(({ word, marks }) => markGuess(word ?? "", answer) === marks)
    );
  const common = fitting(words.answers(view.length));
  const possible = common.length > 0 ? common : fitting(words.guesses(view.length));
  if (possible.length === 0) return refuse("No word that I know fits those clues.");
  const why = `It is one of ${count(possible.length, "word")} that fit the clues.`;
  return ok({ command: random.pick(possible).toLowerCase(), why });
}
