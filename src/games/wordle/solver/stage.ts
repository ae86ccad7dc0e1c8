// One pass of the search over some branches. They share no answers, so each is a job of its own.
import { type Finding, totalOf } from "./group.ts";
import type { Branch } from "./plan.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Job, type SharedCount, sharedCount, STEPS_AN_ANSWER } from "./worker.ts";

/** What the solver needs of the program around it. */
export type Runner = {
  /** Does a job on whichever thread it likes. */
  readonly run: <Answer>(job: Job) => Promise<Answer>;
  /** Above zero once the search is called off. */
  readonly stop: SharedCount;

  readonly openBar: (label: string, kind: { isOpenEnded: boolean }) => Bar;
};

/** It is shown the share of the stage that is done, from 0 to 1. */
type Bar = Disposable & { show(share: number): void };

export type Stage = {
  readonly label: string;
  readonly branches: readonly Branch[];
  readonly breadth: number;
  /** The work allowed for each answer. No job draws on another's, so runs repeat exactly. */
  readonly budget: number;
};

const REDRAW_MS = 100;

export async function runStage(
  stage: Stage,
  { hard, tries }: Puzzle,
  runner: Runner,
): Promise<void> {
  const { label, branches, breadth, budget } = stage;
  const steps = sharedCount();
  const allSteps = STEPS_AN_ANSWER * branches.reduce((sum, { answers }) => sum + answers.length, 0);
  using bar = runner.openBar(label, { isOpenEnded: budget === Infinity });
  const redraw = (): void => bar.show(allSteps > 0 ? Atomics.load(steps, 0) / allSteps : 1);
  const timer = setInterval(redraw, REDRAW_MS);
  await Promise.all(branches.map(async (branch) => {
    const { opener, answers, best: { paths } } = branch;
    const under = paths ? totalOf(paths) : Infinity;
    const group = { answers, after: opener, hard, tries: tries - 1, under };
    const effort = { breadth, budget: budget * answers.length, stop: runner.stop, steps };
    const found = await runner.run<Finding>({ ...group, ...effort });
    branch.best = { ...found, paths: found.paths ?? paths };
  })).finally(() => clearInterval(timer));
  redraw();
}
