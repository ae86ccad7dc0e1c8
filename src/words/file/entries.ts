// The third step: from a word and its clue, as they were written, to an entry.
import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { type Alphabet, capitalOf, fold, strangerIn } from "../../games/shared/alphabet.ts";
import { type Entry, playedAs } from "../../games/shared/entries.ts";
import { alphabetFor } from "../../games/shared/languages.ts";
import { bare, hasLetters, isPlain, isWord } from "./cells.ts";
import { most, peek, quoted, type Reading, type Row } from "./reading.ts";

const [LONGEST_WORD, LONGEST_CLUE] = [45, 200];
/** The alphabet is made from this many entries, and the largest file holds fewer than the most. */
const [JUDGED, MOST_WORDS] = [20_000, 5_000_011];
/** A Latin letter that is not English, nor has an accent that English borrows and drops. */
const FOREIGN = /(?![a-záàâçéèêëíìîïóòôúùû])\p{sc=Latn}/iu;
/** What letters turn into when they are read in the wrong encoding. */
const GARBLED = /[þð\ufffd]|(?<=\p{L})[¡-©¬®-³¹¼-¿]|[£¥³¹](?=\p{L})|^[à-ÿ]{3}/iu;

/** Each once, in the file's order. */
export function* entriesOf(pairs: IteratorObject<Row>, reading: Reading): Generator<Entry> {
  const { language = "", accents = false, lines } = reading.choices;
  const [sample, all] = peek(pairs.filter((pair) => hasLetters(pair[0])), JUDGED);
  const written = sample.map((pair) => bare(pair[0]));
  // As released, a list with English in it keeps that, whatever else it has more of.
  const latin = written.filter((word) => /^[a-z]/i.test(word));
  const isLatin = !language && latin.length > written.length / 4;
  const alphabet = alphabetFor({ language, accents }, isLatin ? latin : written);
  const isGarbled = !language && most(written, (word) => /^[\x80-\xff ]+$/.test(word));
  for (const text of written) if (/[^ -~]/.test(text)) noteLetters(text, alphabet, reading);
  const isNew = newcomers(sample.length < JUDGED ? 2 * JUDGED : MOST_WORDS);
  for (const [text, meaning] of all) {
    const cell = text.slice(0, 400);
    const kept = lines && playedAs(cell, alphabet) ? cell : bare(cell);
    const spelling = isPlain(kept) ? kept : plainText(kept).normalize();
    const word = playedAs(spelling, alphabet) ?? "";
    const hasShape = isWord(spelling) || /^¿|^¡?\p{L}.* /u.test(spelling);
    const fits = hasShape && word.length >= 2 && word.length <= LONGEST_WORD;
    const clue = meaning && firstCharacters(plainText(meaning.slice(0, 1000)), LONGEST_CLUE);
    if (!fits || (isGarbled && !/[a-z]/i.test(cell))) reading.leaveOut("unplayable", cell);
    else if (isNew(word)) yield { word, spelling, clue: clue?.normalize() || null };
  }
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
    const isNew = !highs[at];
    [highs[at], lows[at]] = [high, low];
    return isNew;
  };
}

/** Says where the language or the encoding may be another than was assumed. */
function noteLetters(text: string, alphabet: Alphabet, reading: Reading): void {
  const lacking = (letter: RegExp): string | undefined =>
    letter.exec(text)?.find((found) => !alphabet.letters.includes(capitalOf(found[0])));
  const [word, shown] = [playedAs(text, alphabet) ?? fold(text, alphabet), quoted(text)];
  const [odd, lost] = [lacking(GARBLED), !reading.choices.language && lacking(FOREIGN)];
  const loss = lost && `is played as ${word}, without its ${lost}`;
  const usual = reading.choices.language ? "the language named" : "the rest";
  const fault = strangerIn(word, alphabet) ? `is in another alphabet than ${usual}` : loss;
  const sign = "a sign of the wrong language or encoding";
  if (odd) reading.doubt("encoding", `${shown} has ${odd}, ${sign}.`);
  else if (fault) reading.doubt("language", `${shown} ${fault}.`);
}
