import { USUAL_RULES } from "../core/limits.ts";
import type { Invitation, Plan, TableMessage } from "../core/messages.ts";
import { randomHex } from "../core/random.ts";
import type { Hello } from "../core/requests.ts";
import { DONE, ok, type Result } from "../core/result.ts";
import { Audience } from "./audience.ts";
import { deal } from "./deal.ts";
import { type Dismissal, ENDED } from "./dismissals.ts";
import { Errands } from "./errands.ts";
import { Evening } from "./evening.ts";
import { Herald } from "./herald.ts";
import { begin } from "./owning.ts";
import type { Peer, Services } from "./ports.ts";
import { Referee } from "./referee.ts";
import { publish, type Room } from "./room.ts";
import { Roster } from "./roster.ts";
import type { Hosting, SavedTable } from "./saved.ts";
import { identify, missedDismissal, seatsChanged, takeSeat, welcome } from "./seating.ts";
import { Session } from "./session.ts";
import { SlowMode } from "./slow_mode.ts";
import { tableMessage } from "./table_message.ts";

export type Opening = {
  readonly plan: Plan;
  /** The first match starts by itself once this many are seated. */
  readonly startsAt?: number | null;
  readonly openBoards?: boolean;
  readonly wordsFile?: string | null;
};

export function newTable(
  { plan, startsAt = null, openBoards = false, wordsFile = null }: Opening,
): SavedTable {
  const keys = { id: randomHex(5), ownerKey: randomHex(12) };
  const empty = { round: 0, members: [], points: {}, match: null };
  const launch = { hosting: null, wordsFile };
  return { ...keys, ...empty, plan, startsAt, launch, rules: { ...USUAL_RULES, openBoards } };
}

/** Whether a plan could be dealt, for telling someone before any guest has come. */
export function checkPlan(services: Services, plan: Plan, seats: number): Result<void> {
  const stand = new Roster([], 0);
  const around = Array.from({ length: seats }, () => stand.admit("Player", false));
  const match = deal(services, { plan, round: 0, around, dealer: null });
  return match.ok ? DONE : match;
}

/** Seats, spectators, chat and a run of matches. Every way of playing goes through one of these. */
export class Table {
  readonly #room: Room;
  #invitation: Invitation | null = null;

  constructor(services: Services, saved: SavedTable) {
    const roster = new Roster(saved.members, services.clock.now());
    const evening = new Evening(services, roster, saved);
    const facts = { services, roster, evening, audience: new Audience() };
    const referee = new Referee(facts, () => publish(this.#room));
    this.#room = {
      ...facts,
      herald: new Herald(facts),
      referee,
      errands: new Errands(services.clock),
      slowMode: new SlowMode(services.clock),
      openReplays: new Map(),
      invitation: () => this.#invitation,
    };
  }

  get ownerKey(): string {
    return this.#room.evening.table.ownerKey;
  }

  get summary(): TableMessage {
    return tableMessage(this.#room);
  }

  /** Whether a hello comes from the owner or from someone with a place, who need no password. */
  recognizes({ token = "", ownerKey }: Hello): boolean {
    return ownerKey === this.ownerKey || this.#room.roster.withToken(token) !== undefined;
  }

  /** Why this hello must be turned away, if it must. */
  objectionTo(hello: Hello): Dismissal | null {
    return missedDismissal(this.#room, hello);
  }

  /** Records where the table is served, so that a resume can serve it there again. */
  openTo(hosting: Hosting, invitation: Invitation | null): void {
    const { evening, herald } = this.#room;
    this.#invitation = invitation;
    evening.amend({ launch: { ...evening.table.launch, hosting } });
    herald.save();
  }

  get isUnsaved(): boolean {
    return this.#room.herald.saveProblem !== null;
  }

  /** Seats this terminal and deals at once. Gives the token that it then joins with. */
  startAlone(name: string): Result<string> {
    const room = this.#room;
    const member = room.roster.admit(name, true);
    takeSeat(room, member);
    const started = begin(room, room.evening.table.plan, member);
    return started.ok ? ok(member.token) : started;
  }

  /** `local` is for the terminal that runs the table, which owns it. */
  join(hello: Hello, peer: Peer, local: boolean = false): Session {
    const room = this.#room;
    const member = identify(room, hello, local);
    const seated = hello.role === "player" ? takeSeat(room, member) : DONE;
    const started = this.#startIfFull();
    if (room.roster.isSeated(member)) seatsChanged(room, member);
    welcome(room, member, peer);
    for (const step of [seated, started]) {
      if (!step.ok) peer.send({ type: "refused", reason: step.reason });
    }
    return new Session(room, member, peer, () => this.#startIfFull());
  }

  close(): void {
    const { audience, herald, referee, errands } = this.#room;
    errands.stop();
    referee.stop();
    herald.stop();
    herald.save();
    for (const member of audience.members) audience.dismiss(member, ENDED);
  }

  #startIfFull(): Result<void> {
    const { evening, roster } = this.#room;
    const { startsAt, plan } = evening.table;
    const here = roster.players.filter(({ awaySince }) => awaySince === null);
    return startsAt !== null && here.length >= startsAt ? begin(this.#room, plan, null) : DONE;
  }
}
