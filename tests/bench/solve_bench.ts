// `parlor solve`, from start to exit, beside Alex Selby's solver on the same lists.
import assert from "node:assert/strict";
import { assertPlayable } from "../games/wordle/solver/checking.ts";
import { PLAY } from "../support/cli.ts";
import { median, printTable } from "../support/figures.ts";
import { NEEDS_SHARED_DATA, SHARED_DATA, tempFolder, wordsIn } from "../support/files.ts";

const RUNS = Number(Deno.env.get("RUNS") ?? 1);
const PEER = `${SHARED_DATA}../peers/selby-wordle`;
const PROOFS = [
  { lists: "Original", opener: "salet", hard: false, total: 7920 },
  { lists: "Original", opener: "salet", hard: true, total: 8122 },
  { lists: "2022", opener: "tarse", hard: false, total: 7883 },
  { lists: "2022", opener: "salet", hard: true, total: 8097 },
];

if (NEEDS_SHARED_DATA.ignore) {
  console.log("This needs the word lists and the peer in ../shared.");
  Deno.exit();
}

function filesOf(lists) {
  const year = lists === "2022" ? "_2022" : "";
  return ["answers", "guesses"].map((name) => `${SHARED_DATA}wordle/${name}${year}.txt`);
}

/** One whole process, under GNU time. */
function measure(command) {
  using folder = tempFolder();
  const args = ["-f", "%e %U %S %M", ...command];
  const run = new Deno.Command("/usr/bin/time", { args, cwd: folder.path }).outputSync();
  const [stdout, stderr] = [run.stdout, run.stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.ok(run.success, stderr);
  const [wall, user, system, kB] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { stdout, wall, cpu: user + system, mebibytes: kB / 1024 };
}

function parlor(lists, flags, terms) {
  const [answers, guesses] = filesOf(lists);
  const files = ["--answers", answers, "--guesses", guesses];
  const run = measure([Deno.execPath(), ...PLAY, "solve", ...files, ...flags, "--json"]);
  const solution = JSON.parse(run.stdout);
  assertPlayable(solution, wordsIn(answers), wordsIn(guesses), terms);
  return { ...run, ...solution };
}

function peer({ lists, opener, hard }) {
  const [answers, guesses] = filesOf(lists);
  const run = measure([PEER, ...hard ? ["-H"] : [], "-w", opener, "-a", guesses, "-h", answers]);
  return { ...run, total: Number(/Best first guess score = (\d+)/.exec(run.stdout)[1]) };
}

const repeat = (work) => Array.from({ length: RUNS }, work);
const middle = (runs, figure) => median(runs.map((run) => run[figure]));
const seconds = (runs) => `${middle(runs, "wall").toFixed(2)} (${middle(runs, "cpu").toFixed(2)})`;

console.log(
  `${navigator.hardwareConcurrency} cores, of which the peer uses one. Seconds are of wall time, ` +
    `then (CPU time), for whole processes: the median of ${RUNS}, which RUNS=N changes.\n`,
);
printTable(PROOFS.map((proof) => {
  const { lists, opener, hard, total } = proof;
  const flags = ["--opener", opener, "--tries", "6", "--prove", ...hard ? ["--hard"] : []];
  const pairs = repeat(() => [parlor(lists, flags, { hard, tries: 6 }), peer(proof)]);
  const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  assert.ok(pairs.flat().every((run) => run.total === total) && ours.every((run) => run.proven));
  return {
    "proof, within six tries": `${lists}, ${hard ? "hard" : "normal"}, ${opener.toUpperCase()}`,
    total,
    "Parlor, s": seconds(ours),
    "Selby, s": seconds(theirs),
    "ratio": (middle(ours, "wall") / middle(theirs, "wall")).toFixed(2),
    "Parlor, MiB": Math.round(middle(ours, "mebibytes")),
    "Selby, MiB": Math.round(middle(theirs, "mebibytes")),
  };
}));

printTable([["--opener", "salet"], []].map((flags) => {
  const runs = repeat(() => parlor("Original", flags));
  return {
    "without a proof, original lists": ["solve", ...flags].join(" "),
    total: runs[0].total,
    s: seconds(runs),
    MiB: Math.round(middle(runs, "mebibytes")),
  };
}));
