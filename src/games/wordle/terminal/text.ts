import type { Narrator } from "../../../core/screen/presenter.ts";
import type { Scene } from "../../../core/screen/scene.ts";
import { count } from "../../../core/text/wording.ts";
import { clueText } from "../../shared/terminal.ts";
import { isSolved, type Mark, type MarkedGuess, spokenMarks } from "../marks.ts";
import { keyboardMarks, modeNames, WHY_HIDDEN } from "../reading.ts";
import type { WordleView } from "../view_types.ts";

type WordleScene = Scene<WordleView>;

/** In a larger race, rivals' guesses would drown one's own. */
const MOST_TOLD = 6;

export const narrator: Narrator<WordleView> = {
  commands: [["crane", "guess a word"]],

  describe(scene, before) {
    const news = seatsToTell(scene).flatMap((seat) => boardNews(scene, before, seat));
    const moved = scene.canMove && news.some(({ mine }) => mine);
    return [
      ...before ? [] : opening(scene),
      ...news.map(({ text }) => text),
      ...moved ? [letterSummary(scene)] : [],
      ...scene.over && before?.lettersHidden ? allGuesses(scene) : [],
    ];
  },

  prompt({ view, seat, names }) {
    const who = view.turn === null ? "Guess" : `${names[view.turn]}, guess`;
    return { text: `${who} ${view.boards[seat ?? 0].rows.length + 1} of ${view.tries}:` };
  },
};

function seatsToTell({ view, seat, followed }: WordleScene): number[] {
  const tellsAll = view.turn !== null || view.boards.length <= MOST_TOLD;
  return [...view.boards.keys()].filter((each) => tellsAll || each === (seat ?? followed));
}

function opening({ view, seat }: WordleScene): string[] {
  const goal = `Find the ${view.length}-letter word in ${count(view.tries, "try", "tries")}.`;
  const why = seat === null && view.lettersHidden ? [WHY_HIDDEN] : [];
  return [[...modeNames(view), goal].join(". "), ...clueText(view), ...why];
}

function boardNews(
  { view, seat: mySeat, names }: WordleScene,
  before: WordleView | null,
  seat: number,
): { text: string; mine: boolean }[] {
  const [board, was] = [view.boards[seat], before?.boards[seat]];
  const mine = seat === mySeat || view.turn !== null;
  const who = view.boards.length > 1 ? `${names[seat]}: ` : "";
  const rows = board.rows.slice(was?.rows.length ?? 0).map((row) => who + rowText(row));
  const quit = board.gaveUp && !was?.gaveUp ? [`${names[seat]} gave up.`] : [];
  return [...rows, ...quit].map((text) => ({ text, mine }));
}

function rowText(row: MarkedGuess): string {
  if (isSolved(row.marks)) return `${row.word ? `${row.word}: s` : "S"}olved!`;
  if (row.word) return `${row.word}: ${spokenMarks(row)}.`;
  const tally = (mark: Mark): number => row.marks.split(mark).length - 1;
  return `${tally("G")} in the right place, ${tally("Y")} in the wrong place.`;
}

function letterSummary({ view, seat }: WordleScene): string {
  const known = Object.entries(keyboardMarks(view, seat)).sort();
  const letters = (marks: string): string =>
    known.filter(([, mark]) => marks.includes(mark)).map(([letter]) => letter).join(" ") || "none";
  return `In the word: ${letters("GY")}. Ruled out: ${letters("B")}.`;
}

function allGuesses(scene: WordleScene): string[] {
  return seatsToTell(scene).map((seat) => {
    const words = scene.view.boards[seat].rows.map(({ word }) => word);
    return `${scene.names[seat]} played ${words.join(", ") || "nothing"}.`;
  });
}
