// Puts a question to a game. Questions and answers are plain data, so they can cross threads.
import { type Advice, type Adviser, type Game, gameNamed } from "../core/game.ts";
import type { Lexicon } from "../core/lexicon.ts";
import { seededRandom } from "../core/random.ts";
import type { Report } from "../core/report.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import type { Question } from "../table/ports.ts";

export function advise(games: readonly Game[], words: Lexicon, question: Question): Result<Advice> {
  const game = gameNamed(games, question.game);
  return game?.advise(question.view, adviser(words, question)) ?? refuse("This game has no hints.");
}

export function review(games: readonly Game[], words: Lexicon, question: Question): Result<Report> {
  const report = gameNamed(games, question.game)?.review?.(question.view, adviser(words, question));
  return report ? ok(report) : refuse("This game has no coach.");
}

function adviser(words: Lexicon, { seat, seed, strength }: Question): Adviser {
  return { seat, words, strength, random: seededRandom(seed, "advice") };
}
