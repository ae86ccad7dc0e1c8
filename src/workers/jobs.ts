// The work that a thread can do. It is briefed once, and then given jobs one at a time.
import type { Advice } from "../core/game.ts";
import type { Report } from "../core/report.ts";
import type { Result } from "../core/result.ts";
import type { Path } from "../solver/search.ts";
import type { Question } from "../table/ports.ts";

type WithWords = { readonly ownWords: readonly string[] | null };

export type Trades = {
  advise: { brief: WithWords; job: Question; answer: Result<Advice> };
  review: { brief: WithWords; job: Question; answer: Result<Report> };
  solve: {
    brief: { readonly guesses: readonly string[]; readonly breadth: number };
    job: readonly string[];
    answer: readonly Path[];
  };
};

export type Trade = keyof Trades;
export type Job<Of extends Trade> = Trades[Of]["job"];
export type Answer<Of extends Trade> = Trades[Of]["answer"];
export type Briefing<Of extends Trade> = {
  readonly trade: Of;
  readonly brief: Trades[Of]["brief"];
};
