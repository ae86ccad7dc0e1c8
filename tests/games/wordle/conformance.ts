import { markGuess } from "../../../src/games/wordle/marks.ts";
import { WORDS } from "../../support/rules.ts";

export const cases = [
  { options: {}, seats: 1 },
  { options: { hard: true, tries: 20, length: 8 }, seats: 1 },
  { options: { tries: 3 }, seats: 3 },
  { options: {}, seats: 32 },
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
