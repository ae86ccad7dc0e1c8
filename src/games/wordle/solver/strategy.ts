// Builds a whole strategy. A narrow search picks the opener and sets the totals that a full
// search then has to beat.
import { ok, refuse, type Result } from "../../../core/result.ts";
import { count, grouped } from "../../../core/text/wording.ts";
import { type Runner, runStage, type Stage } from "./stage.ts";
import { type Opener, promisingOpeners } from "./openers.ts";
import { Plan, type Solution } from "./plan.ts";
import type { Puzzle } from "./puzzle.ts";

/** The budget, in marks read: a fixed part, and a part that grows with the lists. */
const WORK_FOR_ANY_LISTS = 5e8;
const WORK_A_PAIR_OF_WORDS = 20;

export async function buildStrategy(puzzle: Puzzle, runner: Runner): Promise<Result<Solution>> {
  const { answers, guesses, opener, breadth, tries, prove } = puzzle;
  const openers = opener === null ? await promisingOpeners(puzzle, runner.run<Opener[]>) : [opener];
  const plans = openers.map((each) => new Plan(each, answers));
  const budget = WORK_FOR_ANY_LISTS / (answers.length * plans.length) +
    WORK_A_PAIR_OF_WORDS * guesses.length * breadth;
  const run = (stage: Stage): Promise<void> => runStage(stage, puzzle, runner);
  const inFull = { breadth: Infinity, budget: prove ? Infinity : budget };

  await run({ label: "Searching", branches: plans.flatMap((plan) => plan.open), breadth, budget });
  for (const plan of plans) {
    if (!plans.some(({ fits }) => fits) && !plan.isHopeless) {
      await run({ label: `Trying ${plan.opener}`, branches: plan.gaps, ...inFull });
    }
  }
  const best = bestOf(plans);
  if (!best && puzzle.mayOverrun) {
    return buildStrategy({ ...puzzle, tries: Infinity, mayOverrun: false }, runner);
  }
  if (!best) return refuse(whyNoneFits(plans, puzzle));
  const cutShort = plans.some((plan) => plan.isCutShort);
  if (!prove) return ok({ ...best.solutionWithin(tries), proven: false, cutShort });
  const label = `Proving ${grouped(best.total)} best`;
  await run({ label, branches: best.open, ...inFull });
  return ok(best.solutionWithin(tries));
}

function bestOf(plans: readonly Plan[]): Plan | undefined {
  return plans.filter(({ fits }) => fits).sort((a, b) => a.total - b.total || a.worst - b.worst)[0];
}

function whyNoneFits(plans: readonly Plan[], { tries, hard, prove, opener }: Puzzle): string {
  const goal = `finds every answer within ${count(tries, "try", "tries")}` +
    (hard ? " in hard mode" : "");
  if (!plans.every(({ isHopeless }) => isHopeless)) {
    return `The search was cut short before it met a strategy that ${goal}. ` +
      `Allow more with --tries, or ${prove ? "let it run longer" : "search on with --prove"}.`;
  }
  const openers = plans.length === 1
    ? plans[0].opener
    : `any of the ${plans.length} most promising words`;
  return `No strategy that opens with ${openers} ${goal}. ` +
    `Allow more with --tries, or ${opener ? "change" : "choose the"} --opener.`;
}
