// `parlor solve`, from start to exit, beside plain greedy strategies on the same lists.
import { markGuess } from "../../src/games/wordle/marks.ts";
import { assertPlayable } from "../games/wordle/solver/checking.ts";
import { runParlor } from "../support/cli.ts";
import { median, printTable } from "../support/figures.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA, wordsIn } from "../support/files.ts";
import { WORDS } from "../support/rules.ts";

const RUNS = 3;
const files = NEEDS_SHARED_DATA.ignore
  ? null
  : ["answers", "guesses"].map((name) => `${SHARED_DATA}wordle/${name}.txt`);
const [answers, guesses] = files?.map(wordsIn) ?? [WORDS.answers(5), WORDS.guesses(5)];
const lists = files ? ["--answers", files[0], "--guesses", files[1]] : [];

function groupsBy(guess, words) {
  return [...Map.groupBy(words, (answer) => markGuess(guess, answer)).values()];
}

/** The textbook way: the rules' own marking, and the guess that makes the most groups. */
function greedyTotal(words, guess = mostGroups(words)) {
  return groupsBy(guess, words.filter((word) => word !== guess))
    .reduce((sum, group) => sum + greedyTotal(group), words.length);
}

function mostGroups(words) {
  let best = { merit: 0 };
  for (const guess of [...words, ...guesses]) {
    const merit = groupsBy(guess, words).length + (words.includes(guess) ? 0.5 : 0);
    if (merit > best.merit) best = { guess, merit };
    if (merit >= words.length) break;
  }
  return best.guess;
}

async function timed(work) {
  const start = performance.now();
  return { value: await work(), seconds: (performance.now() - start) / 1000 };
}

async function solve(...flags) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(await timed(() => runParlor(["solve", ...lists, ...flags, "--json"])));
  }
  const [solution] = runs[0].value.objects;
  assertPlayable(solution, answers, guesses);
  return { value: solution.total, seconds: median(runs.map(({ seconds }) => seconds)) };
}

const greedy = await timed(() => greedyTotal(answers, "SALET"));
const results = {
  "plain greedy (most groups), SALET": greedy,
  "solve --opener salet --breadth 1": await solve("--opener", "salet", "--breadth", "1"),
  "solve --opener salet": await solve("--opener", "salet"),
  "solve": await solve(),
};
console.log(
  `${answers.length} answers, ${guesses.length} guesses, ${navigator.hardwareConcurrency} cores. ` +
    `Times for solve are medians of ${RUNS} whole processes.\n`,
);
printTable(
  Object.entries(results).map(([method, { value, seconds }]) => ({
    method,
    "guesses in all": value,
    seconds: seconds.toFixed(2),
    "speed against greedy": `${(greedy.seconds / seconds).toFixed(1)}x`,
  })),
);
