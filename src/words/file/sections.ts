// Finds the headings of a list that is in sections, with nothing but layout to mark them.
import { isCapitalized, isShouted, isWord } from "./entry.ts";
import { namesList } from "./labels.ts";
import { type Line, LISTED, PAIRED } from "./lines.ts";
import { most } from "./reading.ts";

/** Lines that each open a block of words, and are written as no other line is. */
export function sectionHeads(lines: readonly Line[], titles: number): Set<Line> {
  const opens = (at: number): boolean =>
    at + 1 < lines.length && !PAIRED.test(lines[at].text) && !LISTED.test(lines[at].text) &&
    (lines[at].gapBefore || lines[at + 1].indent > lines[at].indent);
  const openers = new Set(lines.filter((_, at) => opens(at)));
  if (openers.size < 2 || !most(lines, ({ text }) => isWord(text) || LISTED.test(text))) {
    return new Set();
  }
  const body = lines.slice(Math.max(0, titles - 1));
  const heads = [isCapitalized, isShouted, isNamed].map((test) =>
    body.filter(({ text }) => test(text))
  )
    .find((some) =>
      some.length > 1 && some.length < body.length / 2 && some.every((line) => openers.has(line))
    );
  const startsWithOne = heads && body.slice(0, 2).includes(heads[0]);
  return new Set(
    startsWithOne ? heads : [...openers].filter(({ text }) => isAddedGroup(text, body)),
  );
}

function isNamed(text: string): boolean {
  return isCapitalized(text) && namesList(text);
}

/** "Challenge", above the last few words of a list in small letters. */
function isAddedGroup(text: string, lines: readonly Line[]): boolean {
  return isNamed(text) && !isCapitalized(lines[lines.length - 1].text);
}
