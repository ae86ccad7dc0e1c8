// The coach's look back at a finished match.
import type { Adviser } from "../../../core/game.ts";
import type { Lexicon } from "../../shared/lexicon.ts";
import type { Block, Report } from "../../../core/report.ts";
import { isSolved } from "../marks.ts";
import type { WordleView } from "../view_types.ts";
import { perfectPlay } from "./perfect.ts";
import { familiarWords, likeliestList, type Position } from "./position.ts";
import { turnsSeen } from "./turns.ts";
import { type Verdict, verdictsOn } from "./verdicts.ts";

const TITLE = "Coach's review";
const KEY = "Words: how many were possible, before and after. Skill: 100 is as good a choice as " +
  "the coach's, whatever came of it. Luck: 50 is even.";
const LONGEST_IN_ONE_TABLE = 5;

type Column = "Guess" | "Words" | "Coach" | "Skill" | "Luck";

const CELLS: Readonly<Record<Column, (verdict: Verdict) => string>> = {
  Guess: ({ clue }) => clue.word,
  Words: ({ clue, before, after }) => `${before} → ${isSolved(clue.marks) ? "✓" : after}`,
  Coach: ({ coachsWord }) => coachsWord,
  Skill: ({ skill }) => score(skill),
  Luck: ({ luck }) => score(luck),
};

export function review(
  view: WordleView,
  { seat, names, supplies: words }: Adviser<Lexicon>,
): Report {
  const { answer } = view;
  const turns = turnsSeen(view, seat);
  if (answer === null || turns.length === 0) {
    return { title: TITLE, blocks: [text("There is no guess to review. Play one next time.")] };
  }
  const start = startingPosition(words, answer);
  const byBoard = Map.groupBy(verdictsOn(turns, start, view), (verdict) => verdict.seat);
  const blocks = [...byBoard].sort(([a], [b]) => a - b).flatMap(([board, verdicts]): Block[] => [
    ...view.turn === null ? [] : [{ kind: "heading", text: names[board] } as const],
    averages(verdicts),
    ...tables(verdicts, view),
    ...[lesson(verdicts), perfectPlay(verdicts, view)].filter((line) => line !== null).map(text),
  ]);
  const rarity = `${answer} is not a usual answer, so rare words are counted too.`;
  const notes = start.playable.includes(answer) ? [KEY] : [rarity, KEY];
  return { title: TITLE, blocks: [...blocks, ...notes.map(text)] };
}

/** Counts come from a list that holds the answer, so they never fall to nothing. */
function startingPosition(words: Lexicon, answer: string): Position {
  const { length } = answer;
  const listed = likeliestList(words, length, (word) => word === answer);
  return {
    possible: listed.length > 0 ? listed : [...words.guesses(length), answer],
    playable: familiarWords(words, length),
  };
}

function averages(verdicts: readonly Verdict[]): Block {
  const mean = (shares: readonly number[]): number | null =>
    shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : null;
  const figures = [
    { label: "Skill", value: score(mean(verdicts.map(({ skill }) => skill))) },
    { label: "Luck", value: score(mean(verdicts.flatMap(({ luck }) => luck ?? []))) },
  ];
  return { kind: "figures", figures };
}

/** Two long words and three figures would not fit across a phone, so they take two tables. */
function tables(verdicts: readonly Verdict[], { length }: WordleView): Block[] {
  const layouts: Column[][] = length <= LONGEST_IN_ONE_TABLE
    ? [["Guess", "Words", "Coach", "Skill", "Luck"]]
    : [["Guess", "Coach", "Skill"], ["Guess", "Words", "Luck"]];
  return layouts.map((columns) => ({
    kind: "table",
    columns,
    rows: verdicts.map((verdict) => columns.map((column) => CELLS[column](verdict))),
  }));
}

/** One thing to take away: the choice that cost the most. */
function lesson(verdicts: readonly Verdict[]): string {
  const [{ clue, before, coachsWord, skill }] = verdicts.toSorted((a, b) => a.skill - b.skill);
  if (skill >= 0.9) return "Well played: every choice was as good as the coach's, or nearly.";
  if (isSolved(clue.marks)) {
    return `${clue.word} was a gamble, and it paid. ${coachsWord} was safer.`;
  }
  if (coachsWord === clue.word) return `${clue.word} could tell you nothing new.`;
  if (before === 1) return `Only ${coachsWord} still fitted when ${clue.word} was played.`;
  return `Most to gain: ${coachsWord} in place of ${clue.word}, with ${before} words possible.`;
}

function score(share: number | null): string {
  return share === null ? "–" : String(Math.round(share * 100));
}

function text(words: string): Block {
  return { kind: "text", text: words };
}
