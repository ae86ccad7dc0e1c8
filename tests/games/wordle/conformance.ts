import { markGuess } from "../../../src/games/wordle/marks.ts";
import { WORDS } from "../../support/rules.ts";

export const cases = [
  { options: {}, seats: 1 },
  { options: { hard: true, tries: 20, length: 8 }, seats: 1 },
  { options: { tries: 3 }, seats: 3 },
  { options: {}, seats: 100 },
  { options: { players: "Ada,Bo,Cy,Di", length: 7 }, seats: 4 },
];

export function anyMove(view, random) {
  return random.pick(WORDS.answers(view.length));
}

/** Another answer that gives every guess so far the same marks, where there is one. */
export function withOtherSecrets(state) {
  const guesses = state.boards.flatMap((board) => board.guesses.map(({ word }) => word));
  const answer = WORDS.answers(state.answer.length).find((other) =>
    other !== state.answer &&
    guesses.every((word) => markGuess(word, other) === markGuess(word, state.answer))
  );
  return { ...state, answer: answer ?? state.answer };
}

/** Other guesses with the same marks. At one screen, nothing is a player's own. */
export function withOtherPlay(state, seat) {
  const { answer, boards, turn } = state;
  const twinOf = (word) =>
    WORDS.answers(answer.length).find((other) =>
      other !== word && markGuess(other, answer) === markGuess(word, answer)
    );
  const guesses = boards[seat].guesses.map((guess) => ({
    ...guess,
    word: twinOf(guess.word) ?? guess.word,
  }));
  return turn === null
    ? { ...state, boards: boards.with(seat, { ...boards[seat], guesses }) }
    : state;
}
