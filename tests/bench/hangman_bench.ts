// How often the best odds win, by dictionary, and what a huge dictionary costs.
import { seededRandom } from "../../src/core/random.ts";
import { hangman } from "../../src/games/hangman/game.ts";
import { median, printTable } from "../support/figures.ts";
import {
  adviceFor,
  createLexicon,
  DICTIONARIES,
  play,
  setUp,
  statusOf,
  valueOf,
  viewOf,
  WORDS,
} from "../support/rules.ts";

const MOST_WORDS_TRIED = 2500;
const random = seededRandom("hangman", "bench");

function followHints(first) {
  let state = first;
  while (!statusOf(hangman, state).over) {
    state = play(hangman, state, valueOf(adviceFor(hangman, state)).command);
  }
  return viewOf(hangman, state);
}

/** Every word that a match could draw, or a sample of a long list. */
function winRate(name, list) {
  const words = createLexicon(list);
  const byLength = Map.groupBy(list, ({ length }) => length);
  const drawable = list.filter(({ length }) => byLength.get(length).length >= 3);
  const ends = random.shuffle(drawable).slice(0, MOST_WORDS_TRIED)
    .map((word) => followHints(setUp(hangman, { mode: "odds", word }, { words })));
  const mean = (measure) => ends.reduce((sum, view) => sum + measure(view), 0) / ends.length;
  return {
    Dictionary: name,
    Words: list.length,
    Played: ends.length,
    Won: `${(100 * mean(({ winners }) => winners.length)).toFixed(1)}%`,
    "Mean misses": mean(({ tries, triesLeft }) => tries - triesLeft).toFixed(1),
  };
}

function milliseconds(action) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    action();
    return performance.now() - start;
  });
  return Number(median(times).toPrecision(2));
}

function cost(size) {
  const letter = () => String.fromCharCode(random.integer(65, 90));
  const list = Array.from(
    { length: size },
    (_, at) => Array.from({ length: 6 + at % 7 }, letter).join(""),
  );
  const words = createLexicon(list);
  const deal = () => setUp(hangman, { mode: "odds" }, { words });
  const state = deal();
  return {
    Words: size,
    Candidates: state.candidates.size,
    "State, kB": Math.round(JSON.stringify(state).length / 1000),
    "Set-up, ms": milliseconds(deal),
    "First move, ms": milliseconds(() => play(hangman, state, "1 e")),
    "View, ms": milliseconds(() => viewOf(hangman, state)),
  };
}

const everyWord = [6, 7, 8, 9, 10, 11, 12].flatMap((length) => WORDS.guesses(length));
const shuffled = random.shuffle(everyWord);
printTable([
  ...DICTIONARIES.list().map(({ id }) => winRate(id, valueOf(DICTIONARIES.find(id)).words)),
  ...[60, 300, 33_000].map((size) => winRate("random words", shuffled.slice(0, size))),
]);
printTable([10_000, 100_000, 1_000_000].map(cost));
