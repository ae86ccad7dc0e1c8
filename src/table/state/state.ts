// Every fact about a table, as one readonly JSON value. `step` is the only thing that changes it.
import type { Move, Rules, Status } from "../../core/game.ts";
import type { Json } from "../../core/json.ts";
import { remembered } from "../../core/lazy.ts";
import type { Options } from "../../core/options.ts";
import { winnersOf } from "../../core/placings.ts";
import { randomHex } from "../../core/random.ts";
import { USUAL_RULES } from "../../protocol/limits.ts";
import type { Plan } from "../../protocol/messages.ts";
import type { HouseRules } from "../../protocol/requests.ts";
import type { Series } from "../series/series.ts";

/** Anyone who has said hello. */
export type Person = {
  readonly id: string;
  readonly name: string;
  /** Whoever holds the token holds the seat, so only its digest is kept. */
  readonly tokenHash: string;
  readonly owner: boolean;
  /** Whether this is the terminal that runs the table. */
  readonly local: boolean;
  /** The tab or process that last took this place. */
  readonly window: string | null;
  /** Their network address, or null on the host's own computer. */
  readonly device: string | null;
};

/** Someone whom the table must remember. Other spectators are known only to the audience. */
export type Member = Person & {
  readonly seated: boolean;
  /** Null while connected. */
  readonly awaySince: number | null;
  /** Said goodbye, rather than lost the link. */
  readonly left: boolean;
  readonly removed: boolean;
  readonly lastRound: number;
  /** Made no move in their last match, so nobody waits for them in the next. */
  readonly satOut: boolean;
};

/** Every request up to number `last` has been answered. The latest refusals are kept, to repeat. */
export type Receipt = {
  readonly last: number;
  readonly refusals: readonly { readonly id: number; readonly reason: string }[];
};

/** Whoever fills a seat in one match. Friends at one screen share a member; a bot has none. */
export type Sitter = { readonly id: string; readonly name: string; readonly member: string | null };

/** A match as it is dealt. */
export type Deal = {
  readonly id: string;
  readonly plan: Plan;
  readonly seed: string;
  readonly sitters: readonly Sitter[];
  readonly ranked: boolean;
  readonly first: Json;
};

export type Match = Deal & {
  readonly state: Json;
  readonly moves: number;
  /** For each seat: how many commands it has played, and how far into the match it last acted. */
  readonly plays: readonly number[];
  readonly actedAt: readonly (number | null)[];
  /** Seats that shared a device, or have played the same puzzle elsewhere. */
  readonly unrankedSeats: readonly number[];
  /** A puzzle that has been played before gives no point. */
  readonly repeat: boolean;
  readonly startedAt: number;
  readonly endedAt: number | null;
};

export type Deadline = {
  /** The first three end the match, `away` forfeits a seat, and the rest need the shell's help. */
  readonly kind: "limit" | "grace" | "empty" | "away" | "bot" | "hurried bot" | "deal";
  readonly seat: number | null;
  readonly at: number;
};

export type Hosting = {
  readonly port: number;
  readonly bind: string | null;
  readonly password: string | null;
  readonly allowedHosts: readonly string[];
};

/** How the table was opened, so that a resume can open it the same way. */
export type Launch = {
  readonly hosting: Hosting | null;
  readonly wordsFile: string | null;
  /** The flags that the word file was read under. */
  readonly reading?: Options;
};

/** The last computer chosen to carry the table on. While it is `ready`, every commit waits for it. */
export type StandbyRecord = {
  readonly person: Person;
  readonly url: string;
  readonly ready: boolean;
};

export type TableState = {
  readonly id: string;
  readonly ownerKey: string;
  /** Counts steps. */
  readonly revision: number;
  /** Counts the computers that have taken the table over. */
  readonly epoch: number;
  readonly standby?: StandbyRecord | null;
  /** Table time at the last step. It does not count a pause, a crash or the host's sleep. */
  readonly now: number;
  readonly paused: boolean;
  readonly launch: Launch;
  readonly plan: Plan;
  readonly rules: HouseRules;
  /** The first match starts by itself once this many are seated. */
  readonly startsAt: number | null;
  readonly round: number;
  /** Those with seats are in the order in which they sat down. */
  readonly members: readonly Member[];
  readonly receipts: Readonly<Record<string, Receipt>>;
  /** Wins, by member or sitter. */
  readonly points: Readonly<Record<string, number>>;
  /** Puzzles that count once, whose answers this table has been shown. */
  readonly shown: readonly string[];
  readonly series: Series | null;
  readonly match: Match | null;
  readonly deadlines: readonly Deadline[];
};

/** What a step asks of the shell, beyond keeping and showing the new state. */
export type Effect =
  | { readonly type: "moved"; readonly match: string; readonly number: number; readonly move: Move }
  | { readonly type: "ended"; readonly match: Match }
  | { readonly type: "discarded"; readonly match: string }
  | { readonly type: "standings"; readonly series: Series }
  | { readonly type: "notice"; readonly text: string; readonly except: string | null };

export type RulesFor = (plan: Plan) => Rules;

/** What the parts of one step share. */
export type Stepping = { readonly rulesFor: RulesFor; readonly effects: Effect[] };

export type Opening = Pick<TableState, "plan"> & {
  readonly startsAt?: number | null;
  readonly openBoards?: boolean;
  readonly wordsFile?: string | null;
  readonly reading?: Options;
};

export function newTable(
  { plan, startsAt, openBoards = false, wordsFile, reading }: Opening,
): TableState {
  return {
    id: randomHex(5),
    ownerKey: randomHex(12),
    revision: 0,
    epoch: 0,
    now: 0,
    paused: false,
    launch: { hosting: null, wordsFile: wordsFile ?? null, ...reading && { reading } },
    plan,
    rules: { ...USUAL_RULES, openBoards },
    startsAt: startsAt ?? null,
    round: 0,
    members: [],
    receipts: {},
    points: {},
    shown: [],
    series: null,
    match: null,
    deadlines: [],
  };
}

const byId = remembered((members: readonly Member[]) =>
  new Map(members.map((member) => [member.id, member]))
);

const seatsByMember = remembered((sitters: readonly Sitter[]) =>
  Map.groupBy(sitters.keys(), (seat) => sitters[seat].member)
);

export function memberOf({ members }: TableState, id: string | null): Member | undefined {
  return id === null ? undefined : byId(members).get(id);
}

export function playersOf({ members }: TableState): Member[] {
  return members.filter(({ seated }) => seated);
}

export function isHere(member: Member | undefined): boolean {
  return member?.awaySince === null;
}

export function liveMatch({ match }: TableState): Match | null {
  return match?.endedAt === null ? match : null;
}

export function seatsOf(match: Match | null, member: string): readonly number[] {
  return (match && seatsByMember(match.sitters).get(member)) ?? [];
}

/** The name of the puzzle, if it is one that counts once for each player, as a daily one does. */
export function onceOf(
  { plan, first }: Pick<Deal, "plan" | "first">,
  rulesFor: RulesFor,
): string | null {
  return rulesFor(plan).outcome(first, 0).once;
}

export function turnOf(status: Status): readonly number[] {
  return status.over ? [] : status.turn;
}

/** Of the seats at one screen, the one whose turn it is, or else the winner's. */
export function seatOf(match: Match, member: string, rules: Rules): number | null {
  const seats = seatsOf(match, member);
  if (seats.length < 2) return seats[0] ?? null;
  const status = rules.status(match.state);
  const foremost = status.over ? winnersOf(status.placings) : status.turn;
  return seats.find((seat) => foremost.includes(seat)) ?? seats[0];
}

export function withMember(state: TableState, id: string, changes: Partial<Member>): TableState {
  const members = state.members.map((each) => each.id === id ? { ...each, ...changes } : each);
  return { ...state, members };
}
