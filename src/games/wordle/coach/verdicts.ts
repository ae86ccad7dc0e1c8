// Judges each guess twice: for the choice, whatever came of it, and for what came of it.
import { GuessIndex, MarkTable } from "../solver/mark_table.ts";
import { isSolved } from "../marks.ts";
import type { WordleView } from "../view_types.ts";
import { choices, NO_DIFFERENCE } from "./choices.ts";
import { afterClue, type Position } from "./position.ts";
import { costOfWaste, rate } from "./rating.ts";
import type { Turn } from "./turns.ts";

export type Verdict = Turn & {
  /** What was known before the guess. */
  readonly position: Position;
  /** How many words were possible. */
  readonly before: number;
  readonly after: number;
  /** The player's own word, where the coach has nothing better. */
  readonly coachsWord: string;
  /** From 0, for a guess that tells nothing, to 1, for one as good as the coach's. */
  readonly skill: number;
  /** The share of possible answers that would have gone worse. Null when all go alike. */
  readonly luck: number | null;
};

export function verdictsOn(turns: readonly Turn[], start: Position, view: WordleView): Verdict[] {
  let position = start;
  return turns.map((turn) => {
    const known = position;
    const { possible } = known;
    const choice = judgeChoice(turn, position, view);
    position = afterClue(position, turn.clue, view);
    const after = position.possible.length;
    const luck = luckOf(turn.clue.word, possible, isSolved(turn.clue.marks) ? 0 : after);
    return { ...turn, ...choice, position: known, before: possible.length, after, luck };
  });
}

function judgeChoice(
  { row, clue }: Turn,
  position: Position,
  view: WordleView,
): Pick<Verdict, "coachsWord" | "skill"> {
  const triesLeft = view.tries - row;
  const [played] = rate([clue.word], position.possible, triesLeft);
  const [best = played] = choices(position, triesLeft, view);
  const waste = costOfWaste(position.possible, triesLeft);
  const gain = waste - played.cost;
  const matched = played.cost <= best.cost + NO_DIFFERENCE;
  const skill = gain < NO_DIFFERENCE ? 0 : matched ? 1 : gain / (waste - best.cost);
  return { coachsWord: matched ? clue.word : best.word, skill };
}

/** Ties count half, so luck averages one half whatever the guess. */
function luckOf(guess: string, possible: readonly string[], left: number): number | null {
  const table = new MarkTable(new GuessIndex([guess]), possible);
  // For each possible answer, how many words the guess would have left.
  const groups = table.groupsLeft(0, [...possible.keys()]);
  const outcomes = groups.flatMap((group) => group.map(() => group.length));
  if (possible.includes(guess)) outcomes.push(0);
  const worse = outcomes.filter((size) => size > left).length;
  const same = outcomes.filter((size) => size === left).length;
  return same === outcomes.length ? null : (worse + same / 2) / outcomes.length;
}
