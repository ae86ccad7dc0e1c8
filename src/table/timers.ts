// One timer, set for the nearest deadline.
import { messageOf, refuse, type Result } from "../core/result.ts";
import type { Commits } from "./commits.ts";
import { dueCommand } from "./dealing.ts";
import type { Cancel, Services } from "./ports.ts";
import { questionFor } from "./questions.ts";
import { withEarlierTries } from "./resuming.ts";
import { needsWork } from "./state/deadlines.ts";
import type { Deadline } from "./state/state.ts";
import type { Command } from "./state/step.ts";

/** While a deadline runs, the time is saved this often, so a crash gives little of it back. */
const SAVE_TIME_EVERY_MS = 1000;

export class Timers {
  readonly #services: Services;
  readonly #commits: Commits;
  /** The deadlines whose work is under way. */
  readonly #underWay = new WeakMap<Deadline, Promise<void>>();
  #alarm: { readonly at: number; readonly cancel: Cancel } | null = null;
  #stopped = false;

  constructor(services: Services, commits: Commits) {
    this.#services = services;
    this.#commits = commits;
  }

  /** An alarm that is set too early stays, and looks again when it rings. */
  set(): void {
    const { state: { deadlines, paused, now: steppedAt }, now } = this.#commits;
    const open = deadlines.filter((deadline) => !this.#underWay.has(deadline));
    const at = Math.min(steppedAt + SAVE_TIME_EVERY_MS, ...open.map(({ at }) => at));
    if (this.#stopped || paused || open.length === 0) return;
    if (this.#alarm && this.#alarm.at <= at) return;
    this.#alarm?.cancel();
    const cancel = this.#services.clock.after(Math.max(0, at - now), () => this.#ring());
    this.#alarm = { at, cancel };
  }

  /** Settles when any deal that is due now has been made. */
  async dealIfDue(): Promise<void> {
    const { state, now } = this.#commits;
    const due = state.deadlines.find(({ kind, at }) => kind === "deal" && at <= now);
    if (due && !state.paused) await this.#take(due);
  }

  stop(): void {
    this.#stopped = true;
    this.#alarm?.cancel();
  }

  async #ring(): Promise<void> {
    this.#alarm = null;
    const { state: { deadlines, paused }, now } = this.#commits;
    if (paused || deadlines.length === 0) return;
    const due = deadlines.filter((each) => each.at <= now && needsWork(each));
    const work = due.map((each) => this.#take(each));
    this.#commits.run({ type: "tick" });
    await Promise.all(work);
  }

  #take(deadline: Deadline): Promise<void> {
    return this.#underWay.getOrInsertComputed(deadline, async () => {
      const command = await this.#commandFor(deadline);
      // Its reason may have passed while the work was done.
      const { deadlines, paused } = this.#commits.state;
      this.#underWay.delete(deadline);
      if (!this.#stopped && !paused && deadlines.includes(deadline)) this.#commits.run(command);
      this.set();
    });
  }

  async #commandFor({ seat }: Deadline): Promise<Command> {
    const { state, now, rulesFor } = this.#commits;
    const failed = (error: unknown): Result<never> => refuse(messageOf(error));
    if (seat === null || !state.match) {
      const dealt = await dueCommand(this.#services, { ...state, now }).catch(failed);
      return dealt.ok
        ? await withEarlierTries(this.#services, dealt.value, state, null)
        : { type: "stall", notice: `The next match could not start. ${dealt.reason}` };
    }
    const question = questionFor(state.match, seat, rulesFor);
    const advice = await this.#services.jobs.advise(question).catch(failed);
    return { type: "botMove", seat, command: advice.ok ? advice.value.command : null };
  }
}
