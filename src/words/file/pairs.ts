// Lines in two halves: "apple: a fruit", "Fruit: apple, pear" and "Teacher: Ms Oak".
import { hasLetters, isCapitalized, isPlain, isWord, withoutAsides } from "./entry.ts";
import {
  GLUE,
  isTag,
  namesGroup,
  namesList,
  namesMetadata,
  soundsLikeTitle,
  WORD_CLASS,
} from "./labels.ts";
import { merged, most, type Reading } from "./reading.ts";

const PAIR = /^([^,;|\t:=]{1,60}?)(\s?[:=—→]|\s?(?:--?|->)\s|\s?–(?=.* ))\s*(.*)$/;
/** "apple (n.) a fruit" and "apple. We ate one." are pairs with no sign between the halves. */
const UNSIGNED = new RegExp(
  String.raw`^(\p{L}+)(?: \((?:${WORD_CLASS})\.?\) (?=\p{L})|\. (?=\p{Lu}.* .*[.!?]$))`,
  "u",
);

const MEANINGS = "Took what follows each word on its line for its meaning.";

type Pair = {
  readonly left: string;
  readonly sign: string;
  readonly right: string;
  readonly at: number;
};

/** What a file's pairs are for. A glossary runs from its first entry, with one sign throughout. */
type Use = { readonly lists: boolean; readonly firstEntry?: Pair };

/** Keeps the half of each line that holds the words. */
export function wordHalves(written: readonly string[]): Reading {
  if (written.every(isPlain)) return { entries: written };
  const lines = written.map((line) => withoutAsides(line.replace(UNSIGNED, "$1 - ")));
  const pairs = lines.map(pairOf);
  if (pairs.every((pair) => pair === null)) return { entries: lines };
  const use = useOf(pairs.filter((pair) => pair !== null), lines.length);
  return merged(pairs.map((pair, at): Reading => {
    if (!pair) return { entries: [lines[at]] };
    const half = isNotice(pair, lines) ? null : halfWithWords(pair, use);
    if (half === null) return { entries: [], headings: [lines[at]] };
    if (half === "right") return { entries: [pair.right], headings: [pair.left] };
    return { entries: [pair.left], remarks: hasLetters(pair.right) ? [MEANINGS] : [] };
  }));
}

function pairOf(line: string, at: number): Pair | null {
  const [, left, sign, right] = PAIR.exec(line) ?? [];
  if (left === undefined || right.startsWith("//")) return null;
  const rest = right.split(/ [-–] /, 3);
  const isDashedList = rest.length > 1 && rest.every((each) => isWord(each) && !isTag(each));
  return isDashedList ? null : { left: left.trim(), sign: sign.trim(), right, at };
}

function useOf(pairs: readonly Pair[], lineCount: number): Use {
  const unnamed = pairs.filter(({ left }) => !namesList(left) && !namesMetadata(left));
  const lists = most(unnamed, isList);
  return { lists, firstEntry: !lists && unnamed.length > lineCount / 3 ? unnamed[0] : undefined };
}

/** A lone "Week 9: Wildlife" at the top, or "Remember: test on Friday" among small letters. */
function isNotice({ left, right, at }: Pair, lines: readonly string[]): boolean {
  const neighbour = lines[at + 1] ?? lines[at - 1];
  if (!neighbour || pairOf(neighbour, at) || /[,;]/.test(right)) return false;
  if (namesList(left)) return at === 0 && isCapitalized(right);
  return isCapitalized(left) && !isCapitalized(neighbour);
}

function halfWithWords(pair: Pair, { lists, firstEntry }: Use): "left" | "right" | null {
  const { left, sign, right, at } = pair;
  const inGlossary = sign === firstEntry?.sign && (at > firstEntry.at || sign !== ":");
  if (inGlossary && isWord(left) && !(namesGroup(left) && isWord(right))) return "left";
  if (namesMetadata(left) || soundsLikeTitle(right) || right.startsWith("_")) return null;
  return lists || namesList(left) ? "right" : "left";
}

/** After a dash, "red, round" is more likely a meaning, so a list needs more to show for it. */
function isList({ left, sign, right }: Pair): boolean {
  const items = right.split(/[,;]/, 50);
  if (items.length > 1) {
    const isLabelled = sign === ":" || (isCapitalized(left) && items.length > 2);
    return isLabelled && most(items, isWord) && !isTag(items[0]);
  }
  return sign === ":" && isCapitalized(left) && right.split(" ", 3).length === 3 &&
    !right.match(GLUE) && !/[.!?]$/.test(right);
}
