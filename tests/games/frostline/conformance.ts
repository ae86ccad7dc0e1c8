import { random as anyOffer } from "./players.ts";

export const cases = ["wander", "normal", "hard"].map((difficulty) => ({
  options: { difficulty },
  seats: 1,
}));

export const anyMove = anyOffer;

/** Another world beyond what has been seen, with a wolf in it. */
export function withOtherSecrets(state) {
  const lurker = { at: { q: state.at.q + 11, r: state.at.r }, marks: [], lunges: 0 };
  return { ...state, seed: "another world", wolves: [...state.wolves, lurker] };
}
