import { DONE, refuse, type Result } from "../../core/result.ts";

export type Clue = { readonly word: string; readonly marks: string };

/** Greens stay in place, and a letter revealed n times is used at least n times. */
export function checkHardMode(guess: string, clues: readonly Clue[]): Result<void> {
  const [broken] = [
    ...clues.flatMap((clue) => movedGreens(guess, clue)),
    ...clues.flatMap((clue) => droppedLetters(guess, clue)),
  ];
  return broken ? refuse(`Hard mode: ${broken}.`) : DONE;
}

function movedGreens(guess: string, { word, marks }: Clue): string[] {
  return [...word].flatMap((letter, at) =>
    marks[at] === "G" && guess[at] !== letter ? `letter ${at + 1} must be ${letter}` : []
  );
}

function droppedLetters(guess: string, { word, marks }: Clue): string[] {
  const revealed = [...word].filter((_, at) => marks[at] !== "B");
  return revealed.flatMap((letter) => {
    const needed = timesIn(revealed, letter);
    if (timesIn([...guess], letter) >= needed) return [];
    return `the guess must use ${letter}${needed > 1 ? ` ${needed} times` : ""}`;
  });
}

function timesIn(letters: readonly string[], letter: string): number {
  return letters.filter((each) => each === letter).length;
}
