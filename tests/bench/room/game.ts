// The least of a Wordle race that the other servers need, in order to have the same state to send.
import { markGuess } from "../../../src/games/wordle/marks.ts";

export const marksOf = (guess) => markGuess(guess.toUpperCase(), "CRANE");

export function newRace(players) {
  const boards = Array.from(
    { length: players },
    () => ({ rows: [], solvedAt: null, gaveUp: false }),
  );
  return {
    moves: 0,
    players: boards.map((_, seat) => `Player ${seat + 1}`),
    turn: [...boards.keys()],
    boards,
  };
}

export function announce(port) {
  console.log(JSON.stringify({ type: "listening", url: `http://127.0.0.1:${port}` }));
}

/** Gives a function that has `action` done once, when what has already arrived has been read. */
export function batched(action) {
  let isDue = false;
  return () => {
    if (!isDue) setImmediate(() => (isDue = false, action()));
    isDue = true;
  };
}
