/** Green: right place. Yellow: elsewhere in the word. Blank: not in it, or not so many times. */
export type Mark = "G" | "Y" | "B";

export type MarkedGuess = { readonly word: string | null; readonly marks: string };

/** Greens claim their letters first; what is left goes to yellows from the left. */
export function markGuess(guess: string, answer: string): string {
  const unclaimed = [...answer].filter((letter, at) => guess[at] !== letter);
  return [...guess].map((letter, at): Mark => {
    if (letter === answer[at]) return "G";
    if (!unclaimed.includes(letter)) return "B";
    unclaimed.splice(unclaimed.indexOf(letter), 1);
    return "Y";
  }).join("");
}

export function isSolved(marks: string): boolean {
  return /^G+$/.test(marks);
}

/** The best mark that each letter has earned, for drawing a keyboard. */
export function knownLetters(rows: readonly MarkedGuess[]): Record<string, Mark> {
  const marked = rows.flatMap(({ word, marks }) =>
    [...word ?? ""].map((letter, at): [string, Mark] => [letter, marks[at] as Mark])
  );
  const worstFirst = marked.sort(([, a], [, b]) => "BYG".indexOf(a) - "BYG".indexOf(b));
  return Object.fromEntries(worstFirst);
}

export const MARK_MEANINGS: Readonly<Record<string, string>> = {
  G: "right place",
  Y: "wrong place",
  B: "not in the word",
};

/** "C right place, R wrong place, …", for those who cannot see the colours. */
export function spokenMarks({ word, marks }: MarkedGuess): string {
  const known = knownLetters([{ word, marks }]);
  return [...marks].map((mark, at) => {
    const letter = word?.[at];
    const isSurplus = letter && mark === "B" && known[letter] !== "B";
    return `${letter ?? at + 1} ${isSurplus ? "one too many" : MARK_MEANINGS[mark]}`;
  }).join(", ");
}
