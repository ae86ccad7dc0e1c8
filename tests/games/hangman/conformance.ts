import { ENGLISH } from "../../../src/games/shared/alphabet.ts";
import { WORDS } from "../../support/rules.ts";

export const cases = [
  { options: {}, seats: 1 },
  { options: { tries: 26, word: "pneumonoultramicroscopicsilicovolcanoconiosis" }, seats: 6 },
  { options: { tries: 12, word: "friendship" }, seats: 6 },
  { options: { mode: "odds" }, seats: 1 },
  { options: { mode: "odds", tries: 26 }, seats: 6 },
  { options: { setter: true, players: "Ada,Bo,Cy" }, seats: 3 },
];

export function anyMove(view, random) {
  if (!view.pattern) return random.pick(WORDS.answers(7));
  if (view.mode === "classic") return random.pick([...ENGLISH.letters]);
  const bets = view.odds.flatMap((list, at) => list.map(({ letter }) => `${at + 1} ${letter}`));
  return random.pick(bets);
}

/** Another answer that fits every guess so far. */
export function withOtherSecrets(state) {
  const untried = [...ENGLISH.letters].find((letter) =>
    state.guesses.every(({ text }) => text !== letter)
  );
  const answer = state.candidates
    ? state.candidates.words.split(" ").find((word) => word !== state.answer)
    : state.pattern.replaceAll("_", untried);
  return { ...state, answer: answer ?? state.answer };
}
