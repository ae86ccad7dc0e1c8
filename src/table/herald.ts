import { lazy } from "../core/lazy.ts";
import type { StateMessage } from "../core/messages.ts";
import type { Cancel } from "./ports.ts";
import type { Facts } from "./room.ts";
import type { Member } from "./saved.ts";
import { currentState } from "./state_message.ts";
import { tableMessage } from "./table_message.ts";

/** Above this many, news of who is watching is gathered up and sent together. */
const SMALL_AUDIENCE = 40;

/** Tells the audience what has changed, and nothing twice. */
export class Herald {
  readonly #facts: Facts;
  #lastTable = "";
  #cancelGathering: Cancel | null = null;
  #saveProblem: string | null = null;

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  get saveProblem(): string | null {
    return this.#saveProblem;
  }

  /** A failure is announced once, and play goes on. Each later save tries to catch up. */
  save(): void {
    const saved = this.#facts.evening.save();
    const wasWorking = this.#saveProblem === null;
    if (saved.ok === wasWorking) return;
    const problem = saved.ok ? null : saved.reason;
    this.#saveProblem = problem;
    const notice = { type: "notice", text: problem ?? "Saving works again." } as const;
    this.#facts.audience.tellEach(() => notice);
  }

  stateFor(member: Member, closesAt: number | null): StateMessage {
    return currentState(this.#facts, this.#seatOf(member), closesAt);
  }

  announceState(closesAt: number | null, except?: Member): void {
    const build = (seat: number | null): StateMessage => currentState(this.#facts, seat, closesAt);
    const forSpectators = lazy(() => build(null));
    const stateOf = (member: Member): StateMessage => {
      const seat = this.#seatOf(member);
      return seat === null ? forSpectators.get() : build(seat);
    };
    this.#facts.audience.tellEach(stateOf, except);
  }

  announceTable(): void {
    this.stop();
    const message = tableMessage(this.#facts);
    const encoded = JSON.stringify(message);
    if (encoded === this.#lastTable) return;
    this.#lastTable = encoded;
    this.#facts.audience.tellEach(() => message);
  }

  /** The wait grows with the crowd, so the cost of a crowd's arrival grows only with its size. */
  announceCrowd(): void {
    const { audience, services } = this.#facts;
    if (audience.size <= SMALL_AUDIENCE) return this.announceTable();
    this.#cancelGathering ??= services.clock.after(audience.size, () => this.announceTable());
  }

  /** A newcomer needs the table even when nothing in it has changed. */
  showTable(newcomer: Member): void {
    const before = this.#lastTable;
    this.announceCrowd();
    if (this.#lastTable !== before) return;
    const message = tableMessage(this.#facts);
    this.#facts.audience.tell(newcomer, message);
    // The newcomer now knows more than the rest, so the next announcement must go out.
    if (JSON.stringify(message) !== before) this.#lastTable = "";
  }

  stop(): void {
    this.#cancelGathering?.();
    this.#cancelGathering = null;
  }

  #seatOf(member: Member): number | null {
    const { roster, evening } = this.#facts;
    if (evening.match) return evening.match.seatOf(member);
    return roster.isSeated(member) ? roster.players.indexOf(member) : null;
  }
}
