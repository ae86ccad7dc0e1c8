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

  if (playable.length === 0) {
    const untried = view.hard ? [] : letters.filter((letter) => !known[letter]);
    const command = anyLetters(open, known, untried);
    return ok({ command, why: "Any letters are a guess here. These test new ones." });
  }
  const isInDoubt = (letter: string, at: number): boolean =>
    !known[letter] || (open[at].length > 1 && open[at].includes(letter));
  const tested = (word: string): number => new Set([...word].filter(isInDoubt)).size;
  const [probe] = playable.filter(tested).sort((a, b) => tested(b) - tested(a));
  if (!probe) return refuse("No word that I know fits or tells more. Try a name or a rare word.");
  return ok({ command: probe, why: "No word that I know fits. This tests letters." });
}

/** Untried letters until the answer's are all found, and then yellows in new places. */
function anyLetters(
  open: readonly string[][],
  known: Record<string, Mark>,
  untried: readonly string[],
): string {
  const allFound = Object.values(known).filter((mark) => mark !== "B").length >= open.length;
  return open.reduce((start, letters, at) => {
    const unused = letters.filter((letter) => !start.includes(letter));
    const likely = unused.find((letter) => known[letter] === "Y") ?? unused[0] ?? letters[0];
    return start + (!allFound && untried[at] || likely);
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
