// How reading time grows with a file's size, the memory that the largest take, and how often
// random lists of real words are misread.
import { seededRandom } from "../../src/core/random.ts";
import { readWordFile } from "../../src/words/file/word_file.ts";
import { wordsIn } from "../../src/words/packed.ts";
import { printTable } from "../support/figures.ts";
import { createLexicon } from "../support/rules.ts";

const LISTS = 200;
const LIMIT = 19_800_000;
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

const encoded = (text) => new TextEncoder().encode(text);

async function secondsToRead(name, write, words) {
  const bytes = encoded(write(words));
  const start = performance.now();
  const read = await readWordFile(name, bytes);
  if (read.value?.size !== words.length) throw new Error(`${name} was misread`);
  return (performance.now() - start) / 1000;
}

async function misreads(name, write) {
  const common = [4, 5, 6, 7, 8].flatMap(createLexicon().answers);
  const random = seededRandom("lists", 0);
  const wrong = (await Array.fromAsync({ length: LISTS }, async () => {
    const words = [...new Set(Array.from({ length: 12 }, () => random.pick(common)))];
    const read = await readWordFile(name, encoded(write(words.map((word) => word.toLowerCase()))));
    return read.ok && [...wordsIn(read.value)].join() === words.join() ? [] : [read];
  })).flat();
  const silent = wrong.filter((read) => read.ok && read.value.notes.length === 0);
  return `${wrong.length} (${silent.length})`;
}

/** In a process of its own, so that the peak is this file's. It needs Linux. */
async function atTheLimit([kind, name, write]) {
  const folder = Deno.makeTempDirSync();
  const each = write(madeUpWords(200_000)).length / 200_000;
  Deno.writeTextFileSync(`${folder}/${name}`, write(madeUpWords(Math.floor(0.96 * LIMIT / each))));
  const code = `import { readWordFile } from "${
    import.meta.resolve("../../src/words/file/word_file.ts")
  }";
    const bytes = Deno.readFileSync(Deno.args[0]);
    const read = await readWordFile(Deno.args[0], bytes);
    const peak = Number(/VmHWM:\\s*(\\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))[1]);
    console.log(JSON.stringify([bytes.length, read.value?.size ?? 0, performance.now(), peak]));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", code, `${folder}/${name}`],
  }).output();
  Deno.removeSync(folder, { recursive: true });
  const [size, entries, ms, peak] = JSON.parse(new TextDecoder().decode(stdout));
  return {
    File: kind,
    MB: (size / 1e6).toFixed(1),
    Entries: entries,
    Time: `${(ms / 1000).toFixed(1)} s`,
    Peak: `${Math.round(peak / 1024)} MiB`,
  };
}

const many = madeUpWords(300_000);
printTable(
  await Array.fromAsync(KINDS, async ([kind, name, write]) => {
    const misread = await misreads(name, write);
    const tenth = await secondsToRead(name, write, many.slice(0, 30_000));
    const whole = await secondsToRead(name, write, many);
    return {
      "File": kind,
      "30,000 words": `${tenth.toFixed(2)} s`,
      "300,000": `${whole.toFixed(2)} s`,
      "Ratio": (whole / tenth).toFixed(1),
      [`Misread of ${LISTS} lists (with no note)`]: misread,
    };
  }),
);
const LARGEST = KINDS.filter(([kind]) =>
  ["one to a line", "CSV", "JSON records", "JSON keys"].includes(kind)
);
printTable(
  await Array.fromAsync([...LARGEST, [
    "only commas",
    "a.csv",
    ({ length }) => ",".repeat(20 * length),
  ]], atTheLimit),
);
