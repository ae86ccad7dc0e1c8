// A lesson looked back on: what to teach again, and who missed what.
import { randomHex } from "../../core/random.ts";
import type { Block, Report } from "../../core/report.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count, percent } from "../../core/text/wording.ts";
import type { Plan } from "../../protocol/messages.ts";
import { type Entrant, isRunning, type Performance, type Round, type Series } from "./series.ts";

const WRONG_SHOWN = 3;
const NOT_YET = "The report starts once a round has been played.";

/** One entry, however often it came round. Whoever failed at it once has missed it. */
type Taught = {
  readonly answer: string;
  readonly clue: string;
  readonly round: Round;
  readonly performances: readonly Performance[];
  readonly played: ReadonlySet<string>;
  readonly missed: ReadonlySet<string>;
};

/** Whether the owner teaches, and so takes no seat. */
export function isTaught({ series, options }: Plan): boolean {
  return series === "lesson" && !options.practice;
}

export function classReport(series: Series): Report {
  const taught = hardestFirst(series);
  if (taught.length === 0) {
    return { title: series.title, blocks: [{ kind: "text", text: NOT_YET }] };
  }
  const entries = taught.map((
    { answer, clue, played, missed, performances },
  ) => [
    answer,
    clue,
    `${missed.size} of ${played.size}`,
    commonest(performances.flatMap(({ wrong }) => wrong)),
  ]);
  const pupils = series.entrants.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true })
  ).map((pupil) => pupilRow(pupil, taught));
  const blocks: Block[] = [
    figures(taught, pupils.length),
    { kind: "heading", text: "Entries, most missed first" },
    filledTable(["Entry", "Clue", "Missed", "Wrong guesses"], entries),
    ...pupils.length < 2 && series.practice ? [] : [
      { kind: "heading", text: "Pupils" } as const,
      filledTable(["Name", "Right", "Missed", "Solved"], pupils),
    ],
  ];
  return { title: titleOf(series), blocks };
}

/** All that a pupil is told: their own entries, of the rounds that are over. */
export function pupilReport(series: Series, id: string): Result<Report> {
  const own = hardestFirst(series).filter(({ played }) => played.has(id))
    .toSorted((a, b) => a.answer.localeCompare(b.answer));
  if (own.length === 0) return refuse(NOT_YET);
  const rowOf = ({ answer, clue, performances }: Taught): string[] => {
    const wrong = performances.flatMap((each) => each.id === id ? each.wrong : []);
    return [answer, clue, wrong.join(" ")];
  };
  const part = (text: string, wanted: boolean): Block[] => {
    const rows = own.filter(({ missed }) => missed.has(id) === wanted).map(rowOf);
    const table = filledTable(["Entry", "Clue", "Wrong guesses"], rows);
    return rows.length > 0 ? [{ kind: "heading", text }, table] : [];
  };
  return ok({
    title: titleOf(series),
    blocks: [...part("Missed", true), ...part("Solved", false)],
  });
}

/** The entries that most people missed. Where there are none, those that anybody did. */
export function missedLesson(series: Series | null): Result<Series> {
  if (series?.kind !== "lesson") return refuse("Missed entries are played after a lesson.");
  if (isRunning(series)) return refuse("The lesson is still going. Finish it or end it first.");
  const some = hardestFirst(series).filter(({ missed }) => missed.size > 0);
  const most = some.filter(({ missed, played }) => missed.size > played.size / 2);
  if (some.length === 0) return refuse("Nobody missed anything.");
  const rounds = (most.length > 0 ? most : some).map(({ round }) => round);
  return ok({ ...series, id: randomHex(5), rounds, results: [] });
}

function pupilRow({ id, name }: Entrant, taught: readonly Taught[]): string[] {
  const own = taught.filter(({ played }) => played.has(id));
  const [missed, solved] = [true, false].map((wanted) =>
    own.filter((each) => each.missed.has(id) === wanted).map(({ answer }) => answer)
  );
  return [name, `${solved.length} of ${own.length}`, missed.join(", "), solved.join(", ")];
}

function hardestFirst({ results, rounds }: Series): Taught[] {
  const byEntry = Map.groupBy(results.keys(), (at) => results[at].answer);
  const share = ({ missed, played }: Taught): number => missed.size / played.size;
  const slips = ({ performances }: Taught): number =>
    performances.flatMap(({ wrong }) => wrong).length;
  return [...byEntry.values()].map((turns): Taught => {
    const { answer, clue } = results[turns[0]];
    const performances = turns.flatMap((at) => results[at].performances);
    const played = new Set(performances.map(({ id }) => id));
    const missed = new Set(performances.flatMap(({ id, finished }) => finished ? [] : id));
    return {
      answer: answer ?? "",
      clue: clue ?? "",
      round: rounds[turns[0]],
      performances,
      played,
      missed,
    };
  }).sort((a, b) => b.missed.size - a.missed.size || share(b) - share(a) || slips(b) - slips(a));
}

function titleOf(series: Series): string {
  const { title, results, rounds } = series;
  return `${title}: ${
    isRunning(series)
      ? `after round ${results.length} of ${rounds.length}`
      : count(rounds.length, "round")
  }`;
}

function figures(taught: readonly Taught[], pupils: number): Block {
  const [played, missed] = (["played", "missed"] as const).map((who) =>
    taught.reduce((sum, each) => sum + each[who].size, 0)
  );
  return {
    kind: "figures",
    figures: [
      { label: "Entries", value: String(taught.length) },
      ...pupils > 1 ? [{ label: "Pupils", value: String(pupils) }] : [],
      { label: "Solved first time", value: percent((played - missed) / Math.max(1, played)) },
    ],
  };
}

function commonest(guesses: readonly string[]): string {
  return [...Map.groupBy(guesses, (guess) => guess)].sort(([, a], [, b]) => b.length - a.length)
    .slice(0, WRONG_SHOWN).map(([guess, { length }]) => length > 1 ? `${guess} ×${length}` : guess)
    .join(", ");
}

/** Without the columns that are empty, as that of a list with no clues is. */
function filledTable(columns: readonly string[], rows: readonly (readonly string[])[]): Block {
  const isFilled = (_: string, at: number): boolean => rows.some((row) => row[at]);
  return {
    kind: "table",
    columns: columns.filter(isFilled),
    rows: rows.map((row) => row.filter(isFilled)),
  };
}
