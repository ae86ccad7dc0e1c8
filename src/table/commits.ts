// Holds the state, and sees to it that nobody is shown a step that a crash could take back.
import { rulesOf } from "../core/game.ts";
import type { PlayerRecord } from "../core/records.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { Cancel, History, Services } from "./ports.ts";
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

/** A standby, as commits see it. */
export interface Mirror {
  /** The newest that it is known to have. */
  readonly revision: number;
  /** Sends the newest state, with what has happened since the last. */
  send(news: History): void;
}

type Log = { effects: Effect[]; records: PlayerRecord[] };

export function rulesLookup({ games }: Pick<Services, "games">): RulesFor {
  return ({ game, options }) => rulesOf(games.get(game), options);
}

/** Steps that arrive together share one write to the disk, and one patch to the standby. */
export class Commits {
  readonly rulesFor: RulesFor;
  readonly #services: Services;
  readonly #listener: Listener;
  #state: TableState;
  #steppedAt: number;
  /** Steps not yet shown, and what is to be done after each. */
  #waiting: (Commit | (() => void))[] = [];
  #unsaved: Log;
  #unsent = emptyLog();
  #mirror: Mirror | null = null;
  /** The newest revision that has been saved, or has failed to be. */
  #committed: number;
  #isDue = false;
  #isAbandoned = false;
  #problem: string | null = null;
  #cancelRetry: Cancel | null = null;

  constructor(services: Services, state: TableState, listener: Listener, inherited?: History) {
    this.rulesFor = rulesLookup(services);
    this.#services = services;
    this.#listener = listener;
    this.#state = state;
    this.#steppedAt = services.clock.now();
    this.#committed = state.revision;
    this.#unsaved = {
      effects: [...inherited?.effects ?? []],
      records: [...inherited?.records ?? []],
    };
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

  /** A new mirror must already have been sent the present `history()`. */
  set mirror(mirror: Mirror | null) {
    this.#mirror = mirror;
    this.#unsent = emptyLog();
  }

  /** Every move of the match in play, and whatever else has not been saved. */
  history(): History {
    const match = this.#state.match?.id;
    const saved = match ? this.#services.tables.movesOf(this.#state.id, match) : [];
    return { ...this.#unsaved, effects: [...saved, ...this.#unsaved.effects] };
  }

  run(command: Command): Result<void> {
    if (this.#isAbandoned) return refuse("The table has moved.");
    const { clock } = this.#services;
    const now = this.now;
    const steppedAt = clock.now();
    const stepped = step(this.#state, command, now, this.rulesFor);
    if (!stepped.ok) return stepped;
    const { state, effects } = stepped.value;
    this.#state = state;
    this.#steppedAt = steppedAt;
    const ended = effects.flatMap((effect) => effect.type === "ended" ? effect.match : []);
    const records = ended.flatMap((match) =>
      recordsOf(match, this.rulesFor(match.plan), clock.date())
    );
    for (const log of [this.#unsaved, this.#unsent]) {
      log.effects.push(...effects);
      log.records.push(...records);
    }
    this.#waiting.push({ command, state, effects });
    if (!this.#isDue) clock.soon(() => this.#commit(clock.now()));
    this.#isDue = true;
    this.#listener.stepped();
    return DONE;
  }

  /** Does it once every step so far has been saved and shown. */
  after(action: () => void): void {
    if (this.#waiting.length === 0 && !this.#isAbandoned) action();
    else this.#waiting.push(action);
  }

  settled(): Promise<void> {
    return new Promise((resolve) => this.after(resolve));
  }

  /** Saves how much time has passed, and then tries no more. */
  async close(): Promise<void> {
    this.mirror = null;
    if (this.run({ type: "tick" }).ok) await this.settled();
    this.#cancelRetry?.();
  }

  /** Nothing more is saved, shown or answered. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#cancelRetry?.();
  }

  /** Shows the steps that are saved, and that a ready standby has too. */
  release(): void {
    if (this.#isAbandoned) return;
    const mirrored = this.#state.standby?.ready ? this.#mirror?.revision : undefined;
    const safe = Math.min(this.#committed, mirrored ?? Infinity);
    const held = this.#waiting.findIndex((each) => isCommit(each) && each.state.revision > safe);
    const free = this.#waiting.splice(0, held === -1 ? Infinity : held);
    const commits = free.filter(isCommit);
    if (commits.length > 0) this.#listener.committed(commits);
    for (const action of free) if (!isCommit(action)) action();
  }

  /** A failure is announced once, and play goes on. Each later save tries to catch up. */
  #commit(since: number): void {
    const { clock, tables } = this.#services;
    if (this.#isAbandoned) return;
    this.#cancelRetry?.();
    // The standby is sent its patch first, so that it works while the disk does.
    this.#mirror?.send(this.#unsent);
    this.#unsent = emptyLog();
    const saved = tables.save({ state: this.#state, ...this.#unsaved, at: clock.date() });
    if (saved === "busy" && this.#problem === null && clock.now() - since < LOCK_PATIENCE_MS) {
      this.#cancelRetry = clock.after(LOCK_RETRY_MS, () => this.#commit(since));
      return;
    }
    const problem = saved === "busy" ? LOCKED : saved.ok ? null : saved.reason;
    if (problem === null) this.#unsaved = emptyLog();
    else this.#cancelRetry = clock.after(UNSAVED_RETRY_MS, () => this.#commit(since));
    if ((problem === null) !== (this.#problem === null)) {
      this.#listener.notice(problem ?? "Saving works again.");
    }
    this.#problem = problem;
    this.#committed = this.#state.revision;
    this.#isDue = false;
    this.release();
  }
}

function emptyLog(): Log {
  return { effects: [], records: [] };
}

function isCommit(waiting: Commit | (() => void)): waiting is Commit {
  return typeof waiting !== "function";
}
