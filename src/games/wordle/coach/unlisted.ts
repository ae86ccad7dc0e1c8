// Advice for an answer that is on no list: test letters until the clues spell it out.
import type { Advice } from "../../../core/game.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { alphabetOf } from "../../shared/alphabet.ts";
import type { Clue } from "../hard_mode.ts";
import { knownLetters, type Mark } from "../marks.ts";
import type { WordleView } from "../view_types.ts";
import { fits } from "./position.ts";

const MOST_SPELLINGS = 5000;

export function adviseUnlisted(
  clues: readonly Clue[],
  playable: readonly string[],
  view: WordleView,
): Result<Advice> {
  const letters = [...alphabetOf(view).letters];
  const known = knownLetters(clues);
  const open = Array.from({ length: view.length }, (_, at) => openLetters(letters, clues, at));
  const spelled = onlySpelling(open, clues);
  if (spelled) return ok({ command: spelled, why: "The clues spell it out." });

  const news = (word: string): number =>
    new Set(
      [...word].filter((letter, at) =>
        !known[letter] || (open[at].length > 1 && open[at].includes(letter))
      ),
    ).size;
  const [probe] = playable.filter(news).sort((a, b) => news(b) - news(a));
  if (playable.length === 0) {
    return ok({
      command: anyLetters(open, known),
      why: "Any letters will do. These test the most.",
    });
  }
  if (!probe) return refuse("No word that I know fits or tells more. Try a name or a rare word.");
  return ok({ command: probe, why: "No word that I know fits. This tests letters." });
}

/** With no words to check a guess against: yellows in new places, then letters not yet tried. */
function anyLetters(open: readonly string[][], known: Record<string, Mark>): string {
  return open.reduce((start, letters) => {
    const unused = letters.filter((letter) => !start.includes(letter));
    const yellow = unused.find((letter) => known[letter] === "Y");
    return start + (yellow ?? unused.find((letter) => !known[letter]) ?? letters[0]);
  }, "");
}

/** The letters that may still stand in one place. */
function openLetters(letters: readonly string[], clues: readonly Clue[], at: number): string[] {
  const green = clues.find(({ marks }) => marks[at] === "G");
  if (green) return [green.word[at]];
  return letters.filter((letter) =>
    clues.every(({ word, marks }) => {
      const earned = [...marks].filter((_, place) => word[place] === letter);
      const allPlaced = earned.includes("B") && !earned.includes("Y");
      return word[at] !== letter && !allPlaced;
    })
  );
}

function onlySpelling(open: readonly string[][], clues: readonly Clue[]): string | null {
  if (open.reduce((ways, letters) => ways * letters.length, 1) > MOST_SPELLINGS) return null;
  const spellings = open.reduce(
    (starts, letters) => starts.flatMap((start) => letters.map((letter) => start + letter)),
    [""],
  ).filter((spelling) => fits(spelling, clues));
  return spellings.length === 1 ? spellings[0] : null;
}
