// How reading time grows with a file's size, and how often random lists of real words are misread.
import { seededRandom } from "../../src/core/random.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { printTable } from "../support/figures.ts";
import { createLexicon } from "../support/rules.ts";

const LISTS = 1000;
const rows = (words, write) => words.map(write).join("\n");
const inThrees = (words, between) =>
  rows(
    Object.values(Object.groupBy(words, (_, at) => Math.floor(at / 3))),
    (row) => row.join(between),
  );

const KINDS = [
  ["one to a line", "a.txt", (words) => words.join("\n")],
  ["numbered", "a.txt", (words) => rows(words, (word, at) => `${at + 1}. ${word}`)],
  ["all on one line", "a.txt", (words) => words.join(", ")],
  ["three to a line", "a.txt", (words) => inThrees(words, ", ")],
  ["with counts", "a.txt", (words) => rows(words, (word, at) => `${word} ${at}`)],
  ["CSV", "a.csv", (words) => `Rank,Word\n${rows(words, (word, at) => `${at},${word}`)}`],
  ["CSV, no header", "a.csv", (words) => rows(words, (word, at) => `${word},${at}`)],
  ["JSON records", "a.json", (words) => JSON.stringify(words.map((word) => ({ word })))],
  [
    "JSON keys",
    "a.json",
    (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, 1]))),
  ],
];

function madeUpWords(amount) {
  const letter = (digit) => String.fromCharCode(97 + parseInt(digit, 26));
  return Array.from(
    { length: amount },
    (_, at) => (26 ** 5 + at).toString(26).replace(/./g, letter),
  );
}

function secondsToRead(name, write, words) {
  const bytes = new TextEncoder().encode(write(words));
  const start = performance.now();
  const read = readWordFile(name, bytes);
  if (read.value?.words.length !== words.length) throw new Error(`${name} was misread`);
  return (performance.now() - start) / 1000;
}

function misreads(name, write) {
  const common = [4, 5, 6, 7, 8].flatMap(createLexicon().answers);
  const random = seededRandom("lists", 0);
  const wrong = Array.from({ length: LISTS }, () => {
    const words = [...new Set(Array.from({ length: 12 }, () => random.pick(common)))];
    const read = readWordFile(
      name,
      new TextEncoder().encode(write(words.map((word) => word.toLowerCase()))),
    );
    return read.value?.words.join() === words.join() ? [] : [read];
  }).flat();
  const silent = wrong.filter((read) => read.ok && read.value.notes.length === 0);
  return `${wrong.length} (${silent.length})`;
}

const million = madeUpWords(1_000_000);
printTable(KINDS.map(([kind, name, write]) => {
  const misread = misreads(name, write);
  const [tenth, whole] = [million.slice(0, 100_000), million].map((words) =>
    secondsToRead(name, write, words)
  );
  return {
    "File": kind,
    "100,000 words": `${tenth.toFixed(2)} s`,
    "1,000,000": `${whole.toFixed(2)} s`,
    "Ratio": (whole / tenth).toFixed(1),
    [`Misread of ${LISTS} lists (with no note)`]: misread,
  };
}));
