// The third step: from a word and its clue, as they were written, to an entry.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { type Alphabet, capitalOf, fold, strangerIn } from "../../games/shared/alphabet.ts";
import { type Entry, playedAs } from "../../games/shared/entries.ts";
import { alphabetFor, type Spelling } from "../../games/shared/languages.ts";
import { bare, hasLetters, isPlain, isWord } from "./cells.ts";
import { most, peek, quoted, type Reading, type Row } from "./reading.ts";

const LONGEST_WORD = 45;
const LONGEST_CLUE = 200;
/** More than the different words that the largest file can hold. */
const MOST_WORDS = 5_000_011;
/** The alphabet is made from this many entries. */
const JUDGED = 20_000;
/** Accents that English borrows, and drops without loss. */
const BORROWED = /[a-záàâçéèêëíìîïóòôúùû]/giu;

/** Each once, in the file's order. */
export function* entriesOf(
  pairs: Iterable<Row>,
  spelling: Spelling,
  reading: Reading,
): Generator<Entry> {
  const [sample, all] = peek(Iterator.from(pairs).filter(([word]) => hasLetters(word)), JUDGED);
  const written = sample.map(([word]) => bare(word));
  // As released, a list with English in it keeps that, whatever else it has more of.
  const latin = written.filter((word) => /^[a-z]/i.test(word));
  const isLatin = latin.length > written.length / 4;
  const alphabet = alphabetFor(spelling, isLatin && !spelling.language ? latin : written);
  const isGarbled = !spelling.language && alphabet.letters.includes("Z") &&
    most(written, (word) => !/[a-zａ-ｚ]/i.test(word));
  const isNew = newcomers(sample.length < JUDGED ? 2 * JUDGED : MOST_WORDS);
  const wordOf = folder(alphabet, reading);
  for (const [cell, clue = ""] of all) {
    const spelling = isPlain(cell) ? cell : spellingIn(cell, alphabet, reading);
    const word = wordOf(spelling.slice(0, 400)) ?? "";
    const hasShape = isWord(spelling) || /^[¿¡]?\p{L}.* /u.test(spelling);
    const fits = hasShape && word.length >= 2 && word.length <= LONGEST_WORD;
    if (!fits || (isGarbled && !/[a-z]/i.test(cell))) reading.leaveOut("unplayable", cell);
    else if (isNew(word)) yield { word, spelling, clue: clueIn(clue) };
  }
}

/** `playedAs`, with each character folded and looked into only once. Turkish has its own "i". */
function folder(alphabet: Alphabet, reading: Reading): (spelling: string) => string | null {
  const [folded, isSpelled] = [
    new Map<string, string>(),
    new RegExp(`^[${alphabet.letters}]+$`, "u"),
  ];
  const foldOne = (character: string, _: number, spelling: string): string =>
    folded.getOrInsertComputed(character, () => {
      noteLetters(spelling, alphabet, reading);
      return fold(character, alphabet);
    });
  return (spelling) => {
    const capitals = spelling.replace(/[^ -hj-~’–]/gu, foldOne).toUpperCase();
    return isSpelled.test(capitals) ? capitals : playedAs(spelling, alphabet);
  };
}

function spellingIn(cell: string, alphabet: Alphabet, { choices }: Reading): string {
  const start = cell.slice(0, 400);
  return plainText(choices.lines && playedAs(start, alphabet) ? start : bare(start)).normalize();
}

function clueIn(text: string): string | null {
  const clue = text && plainText(text.slice(0, 1000));
  return (clue.length > LONGEST_CLUE ? firstCharacters(clue, LONGEST_CLUE) : clue) || null;
}

/** Tells whether a word is new, by a table of 64-bit hashes: a Set of millions takes too much memory. */
function newcomers(slots: number): (word: string) => boolean {
  const table = new Int32Array(2 * slots);
  return (word) => {
    let [a, b] = [1, 2];
    for (let at = 0; at < word.length; at++) {
      a = Math.imul(a ^ (a >>> 15) ^ word.charCodeAt(at), 0x85ebca6b);
      b = Math.imul(b ^ (b >>> 13) ^ word.charCodeAt(at), 0xc2b2ae35);
    }
    let slot = 2 * ((b >>> 0) % slots);
    while (table[slot] && (table[slot] !== (a || 1) || table[slot + 1] !== b)) {
      slot = (slot + 2) % table.length;
    }
    if (table[slot]) return false;
    [table[slot], table[slot + 1]] = [a || 1, b];
    return true;
  };
}

/** Says where the language or the encoding may be another than was assumed. */
function noteLetters(text: string, alphabet: Alphabet, reading: Reading): void {
  if (/^[ -~]*$/.test(text)) return;
  const how = `Name the list's language with ${reading.control("language")}.`;
  const odd = text.match(/[þð\ufffd]|(?<=\p{L})[¡-©¬®-³¹¼-¿]|[£¥³¹](?=\p{L})/iu)?.[0];
  const lost = !reading.choices.language &&
    text.normalize().replace(BORROWED, "").match(/\p{sc=Latn}/u)?.[0];
  const stranger = strangerIn(fold(text, alphabet), alphabet);
  if (odd && !alphabet.letters.includes(capitalOf(odd))) {
    reading.doubt(
      "odd",
      `${quoted(text)} has ${odd}, a sign of the wrong language or encoding. ${how}`,
    );
  } else if (stranger) {
    reading.doubt("stranger", `${quoted(text)} is in another alphabet than the rest. ${how}`);
  } else if (lost && !alphabet.letters.includes(capitalOf(lost))) {
    reading.doubt(
      "lost",
      `${quoted(text)} is played as ${fold(text, alphabet)}, without its ${lost}. ${how}`,
    );
  }
}
