// Holds the state, and sees to it that nobody is shown a step that a crash could take back.
import { rulesOf } from "../core/game.ts";
import type { PlayerRecord } from "../core/records.ts";
import { DONE, type Result } from "../core/result.ts";
import type { Cancel, Services } from "./ports.ts";
import { recordsOf } from "./records.ts";
import type { Effect, RulesFor, TableState } from "./state/state.ts";
import { type Command, step, type Stepped } from "./state/step.ts";

/** How long play waits for another process to finish writing, before it goes on unsaved. */
export const LOCK_PATIENCE_MS = 2000;
const LOCK_RETRY_MS = 5;
const UNSAVED_RETRY_MS = 2000;
const LOCKED = "Cannot save, since another program holds the database. You can play on, unsaved.";

export type Commit = Stepped & { readonly command: Command };

export type Listener = {
  readonly stepped: () => void;
  /** Given the steps that have just been saved together, oldest first. */
  readonly committed: (commits: readonly Commit[]) => void;
  readonly notice: (text: string) => void;
};

export function rulesLookup({ games }: Pick<Services, "games">): RulesFor {
  return ({ game, options }) => rulesOf(games.get(game), options);
}

/** Steps that arrive together share one write to the disk. */
export class Commits {
  readonly rulesFor: RulesFor;
  readonly #services: Services;
  readonly #listener: Listener;
  #state: TableState;
  #steppedAt: number;
  /** Steps not yet shown, and what is to be done after each. */
  #waiting: (Commit | (() => void))[] = [];
  #unsaved: { effects: Effect[]; records: PlayerRecord[] } = { effects: [], records: [] };
  #problem: string | null = null;
  #cancelRetry: Cancel | null = null;

  constructor(services: Services, state: TableState, listener: Listener) {
    this.rulesFor = rulesLookup(services);
    this.#services = services;
    this.#listener = listener;
    this.#state = state;
    this.#steppedAt = services.clock.now();
  }

  /** The newest, which may not be saved yet. */
  get state(): TableState {
    return this.#state;
  }

  /** Table time. */
  get now(): number {
    const { now, paused } = this.#state;
    return paused ? now : now + this.#services.clock.now() - this.#steppedAt;
  }

  /** Why saving fails, while it does. */
  get problem(): string | null {
    return this.#problem;
  }

  run(command: Command): Result<void> {
    const { clock } = this.#services;
    const [now, steppedAt] = [this.now, clock.now()];
    const stepped = step(this.#state, command, now, this.rulesFor);
    if (!stepped.ok) return stepped;
    const { state, effects } = stepped.value;
    [this.#state, this.#steppedAt] = [state, steppedAt];
    const ended = effects.flatMap((effect) => effect.type === "ended" ? effect.match : []);
    this.#unsaved.effects.push(...effects);
    this.#unsaved.records.push(
      ...ended.flatMap((match) => recordsOf(match, this.rulesFor(match.plan), clock.date())),
    );
    if (this.#waiting.push({ command, state, effects }) === 1) {
      clock.soon(() => this.#commit(clock.now()));
    }
    this.#listener.stepped();
    return DONE;
  }

  /** Does it once every step so far has been saved and shown. */
  after(action: () => void): void {
    if (this.#waiting.length === 0) action();
    else this.#waiting.push(action);
  }

  settled(): Promise<void> {
    return new Promise((resolve) => this.after(resolve));
  }

  /** Saves how much time has passed, and then tries no more. */
  async close(): Promise<void> {
    this.run({ type: "tick" });
    await this.settled();
    this.#cancelRetry?.();
  }

  /** A failure is announced once, and play goes on. Each later save tries to catch up. */
  #commit(since: number): void {
    const { clock, tables } = this.#services;
    this.#cancelRetry?.();
    const saved = tables.save({ state: this.#state, ...this.#unsaved, at: clock.date() });
    if (saved === "busy" && this.#problem === null && clock.now() - since < LOCK_PATIENCE_MS) {
      this.#cancelRetry = clock.after(LOCK_RETRY_MS, () => this.#commit(since));
      return;
    }
    const problem = saved === "busy" ? LOCKED : saved.ok ? null : saved.reason;
    if (problem === null) this.#unsaved = { effects: [], records: [] };
    else this.#cancelRetry = clock.after(UNSAVED_RETRY_MS, () => this.#commit(since));
    if ((problem === null) !== (this.#problem === null)) {
      this.#listener.notice(problem ?? "Saving works again.");
    }
    this.#problem = problem;
    this.#release();
  }

  #release(): void {
    const waiting = this.#waiting.splice(0);
    const commits = waiting.filter((each) => typeof each !== "function");
    if (commits.length > 0) this.#listener.committed(commits);
    for (const action of waiting.filter((each) => typeof each === "function")) action();
  }
}
