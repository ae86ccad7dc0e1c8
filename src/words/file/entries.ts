// The third step: from a word and its clue, as they were written, to an entry.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { type Alphabet, capitalOf, fold, strangerIn } from "../../games/shared/alphabet.ts";
import { type Entry, playedAs } from "../../games/shared/entries.ts";
import { alphabetFor } from "../../games/shared/languages.ts";
import { bare, hasLetters, isPlain, isWord } from "./cells.ts";
import { most, peek, quoted, type Reading, type Row } from "./reading.ts";

const [LONGEST_WORD, LONGEST_CLUE] = [45, 200];
/** More than the different words that the largest file can hold. */
const MOST_WORDS = 5_000_011;
/** The alphabet is made from this many entries. */
const JUDGED = 20_000;
/** Accents that English borrows, and drops without loss. */
const BORROWED = /[a-záàâçéèêëíìîïóòôúùû]/giu;
/** What letters turn into when they are read in the wrong encoding. */
const GARBLED = /[þð\ufffd]|(?<=\p{L})[¡-©¬®-³¹¼-¿]|[£¥³¹](?=\p{L})/iu;

/** Each once, in the file's order. */
export function* entriesOf(pairs: IteratorObject<Row>, reading: Reading): Generator<Entry> {
  const { language = "", accents = false, lines } = reading.choices;
  const [sample, all] = peek(pairs.filter((pair) => hasLetters(pair[0])), JUDGED);
  const written = sample.map((pair) => bare(pair[0]));
  // As released, a list with English in it keeps that, whatever else it has more of.
  const latin = written.filter((word) => /^[a-z]/i.test(word));
  const isLatin = !language && latin.length > written.length / 4;
  const alphabet = alphabetFor({ language, accents }, isLatin ? latin : written);
  const isGarbled = !language && alphabet.letters.includes("Z") &&
    most(written, (word) => !/[a-zａ-ｚ]/i.test(word));
  const isNew = newcomers(sample.length < JUDGED ? 2 * JUDGED : MOST_WORDS);
  const wordOf = folder(alphabet, reading);
  for (const pair of all) {
    const cell = pair[0].slice(0, 400);
    const kept = lines && playedAs(cell, alphabet) ? cell : bare(cell);
    const spelling = isPlain(kept) ? kept : plainText(kept).normalize();
    const word = wordOf(spelling) ?? "";
    const hasShape = isWord(spelling) || /^[¿¡]?\p{L}.* /u.test(spelling);
    const fits = hasShape && word.length >= 2 && word.length <= LONGEST_WORD;
    if (!fits || (isGarbled && !/[a-z]/i.test(cell))) reading.leaveOut("unplayable", cell);
    else if (isNew(word)) yield { word, spelling, clue: pair[1] ? clueIn(pair[1]) : null };
  }
}

/** `playedAs`, with each character folded and looked into only once. Turkish has its own "i". */
function folder(alphabet: Alphabet, reading: Reading): (spelling: string) => string | null {
  const folded = new Map<string, string>();
  const isSpelled = new RegExp(`^[${alphabet.letters}]+$`, "u");
  const unusual = alphabet.letters.includes("İ") ? /[^ -hj-~’–]/gu : /[^ -~’–]/gu;
  const foldOne = (character: string, _: number, spelling: string): string =>
    folded.getOrInsertComputed(character, () => {
      noteLetters(spelling, alphabet, reading);
      return fold(character, alphabet);
    });
  return (spelling) => {
    const capitals = spelling.replace(unusual, foldOne).toUpperCase();
    return isSpelled.test(capitals) ? capitals : playedAs(spelling, alphabet);
  };
}

function clueIn(text: string): string | null {
  const clue = plainText(text.slice(0, 1000));
  return (clue.length > LONGEST_CLUE ? firstCharacters(clue, LONGEST_CLUE) : clue) || null;
}

/** Tells whether a word is new, by 64-bit hashes: a Set of millions takes too much memory. */
function newcomers(slots: number): (word: string) => boolean {
  const [highs, lows] = [new Int32Array(slots), new Int32Array(slots)];
  return (word) => {
    let high = 1, low = 2;
    for (let at = 0; at < word.length; at++) {
      high = Math.imul(high ^ (high >>> 15) ^ word.charCodeAt(at), 0x85ebca6b) || 1;
      low = Math.imul(low ^ (low >>> 13) ^ word.charCodeAt(at), 0xc2b2ae35);
    }
    let at = (low >>> 0) % slots;
    while (highs[at] && (highs[at] !== high || lows[at] !== low)) at = (at + 1) % slots;
    if (highs[at]) return false;
    highs[at] = high;
    lows[at] = low;
    return true;
  };
}

/** Says where the language or the encoding may be another than was assumed. */
function noteLetters(text: string, alphabet: Alphabet, reading: Reading): void {
  const say = (kind: string, what: string): void =>
    reading.doubt(kind, `${quoted(text)} ${what}.`, "language");
  const isLacking = (letter?: string): unknown =>
    letter && !alphabet.letters.includes(capitalOf(letter));
  const [word, odd] = [fold(text, alphabet), text.match(GARBLED)?.[0]];
  const lost = reading.choices.language
    ? ""
    : text.replace(BORROWED, "").match(/\p{sc=Latn}/u)?.[0];
  if (isLacking(odd)) say("odd", `has ${odd}, a sign of the wrong language or encoding`);
  else if (strangerIn(word, alphabet)) say("stranger", "is in another alphabet than the rest");
  else if (isLacking(lost)) say("lost", `is played as ${word}, without its ${lost}`);
}
