// Lines in two halves: "apple: a fruit", "Fruit: apple, pear" and "Teacher: Ms Oak".
import { hasLetters, isCapitalized, isWord } from "./entry.ts";
import { isTag, namesList, namesMetadata, soundsLikeTitle } from "./labels.ts";
import { most, type Reading } from "./reading.ts";

const PAIR = /^([^,;|\t:=]{1,60}?)(?:\s?[:=—→]|\s(?:--?|–|->)\s)\s*(.*)$/;
/** Sentences are full of these, and a list has each once at most. */
export const GLUE = /(?<![\p{L}-])(?:an?|the|to|of|is|in|for|that|with|you)(?![\p{L}-])/giu;

type Pair = { readonly left: string; readonly right: string };

/** What the pairs of a file mostly are: "Fruit: apple, pear", "apple: a fruit", or few and stray. */
type Use = "lists" | "glossary" | "stray";

/** Keeps the half of each line that holds the words. */
export function wordHalves(lines: readonly string[]): Reading {
  const pairs = lines.map(pairOf);
  const unnamed = pairs.filter((pair) => pair !== null)
    .filter(({ left }) => !namesList(left) && !namesMetadata(left));
  const use = most(unnamed, ({ right }) => isList(right))
    ? "lists"
    : unnamed.length > lines.length / 2
    ? "glossary"
    : "stray";
  const kept = pairs.map((pair, at) =>
    pair && !isNotice(pair, lines, at) ? keptHalf(pair, use) : null
  );
  const meaning = pairs.find((pair, at) => kept[at] === pair?.left && hasLetters(pair.right));
  return {
    entries: lines.flatMap((line, at) => pairs[at] ? kept[at] ?? [] : line),
    headings: pairs.flatMap((pair, at) =>
      !pair || kept[at] === pair.left ? [] : kept[at] === null ? lines[at] : pair.left
    ),
    remarks: meaning ? [`Read "${meaning.left}" as a word, and what follows as its meaning.`] : [],
  };
}

/** A lone "Week 9: Wildlife" at the top, or "Remember: test on Friday" among small letters. */
function isNotice({ left, right }: Pair, lines: readonly string[], at: number): boolean {
  const neighbour = lines[at + 1] ?? lines[at - 1];
  if (!neighbour || pairOf(neighbour) || /[,;]/.test(right)) return false;
  if (namesList(left)) return at === 0 && isCapitalized(right);
  return isCapitalized(left) && !isCapitalized(neighbour);
}

function pairOf(line: string): Pair | null {
  const [, left, right] = PAIR.exec(line) ?? [];
  if (left === undefined || right.startsWith("//")) return null;
  const rest = right.split(" - ", 3);
  const isDashedList = rest.length > 1 && rest.every((each) => isWord(each) && !isTag(each));
  return isDashedList ? null : { left: left.trim(), right };
}

function keptHalf({ left, right }: Pair, use: Use): string | null {
  const definesWord = use === "glossary" && /^\p{Ll}+$/u.test(left) && !isList(right);
  if (definesWord && !/^(title|description|author)$/.test(left)) return left;
  if (namesMetadata(left) || soundsLikeTitle(right) || right.startsWith("_")) return null;
  return use === "lists" || namesList(left) ? right : left;
}

function isList(text: string): boolean {
  const items = text.split(/[,;]/, 50);
  if (items.length > 1) return most(items, isWord) && !isTag(items[0]);
  return text.split(" ", 3).length === 3 && !text.match(GLUE) && !/[.!?]$/.test(text);
}
