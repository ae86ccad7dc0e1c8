import { localDate } from "../core/calendar.ts";
import type { Move } from "../core/game.ts";
import type { Plan } from "../core/messages.ts";
import type { PlayerRecord } from "../core/records.ts";
import type { HouseRules } from "../core/requests.ts";
import { refuse, type Result } from "../core/result.ts";
import { gameOf } from "./deal.ts";
import { Match } from "./match.ts";
import type { Services } from "./ports.ts";
import type { Roster } from "./roster.ts";
import type { Launch, SavedMatch, SavedTable } from "./saved.ts";

/** A move before the table has stamped it with the time. */
export type Intent<Each = Move> = Each extends Move ? Omit<Each, "at"> : never;

/** A run of matches with a running score, kept in the store as it goes. */
export class Evening {
  readonly #services: Services;
  readonly #roster: Roster;
  #table: SavedTable;
  #match: Match | null;
  #unsavedRecords: PlayerRecord[] = [];

  constructor(services: Services, roster: Roster, table: SavedTable) {
    const saved = table.match === null ? null : services.matches.match(table.match);
    this.#services = services;
    this.#roster = roster;
    this.#table = table;
    this.#match = saved && this.#open(saved);
  }

  get table(): SavedTable {
    return this.#table;
  }

  get match(): Match | null {
    return this.#match;
  }

  get liveMatch(): Match | null {
    return this.#match?.status.over ? null : this.#match;
  }

  amend(changes: { plan?: Plan; rules?: HouseRules; launch?: Launch }): void {
    this.#table = { ...this.#table, ...changes };
  }

  /** A match that is still going is ended first, and saved as it stands. */
  begin(saved: SavedMatch): void {
    if (this.play({ kind: "stop" }).ok) this.save();
    const round = this.#table.round + 1;
    const playing = new Set(saved.sitters.map(({ member }) => member));
    for (const member of this.#roster.players) if (playing.has(member.id)) member.lastRound = round;
    this.#match = this.#open(saved);
    this.#table = { ...this.#table, plan: saved.plan, round, startsAt: null, match: saved.id };
  }

  play(intent: Intent): Result<void> {
    const match = this.liveMatch;
    if (!match) return refuse("No match is being played.");
    const played = match.play({ ...intent, at: match.elapsedAt(this.#services.clock.now()) });
    const { status } = match;
    if (status.over) this.#settle(match, status.winners);
    return played;
  }

  save(): Result<void> {
    const at = this.#services.clock.now();
    const table = { ...this.#table, members: this.#roster.players };
    const match = this.#match?.saved(at) ?? null;
    const saved = this.#services.matches.save({ table, match, records: this.#unsavedRecords, at });
    if (saved.ok) this.#unsavedRecords = [];
    return saved;
  }

  #open(saved: SavedMatch): Match {
    return new Match(gameOf(this.#services.games, saved.plan), saved, this.#services.clock.now());
  }

  #settle(match: Match, winners: readonly number[]): void {
    const scorers = winners.map((seat) => match.sitters[seat].id);
    const points = Object.fromEntries(
      [...this.#roster.everyone, ...match.sitters]
        .filter(({ id }) => scorers.includes(id) || id in this.#table.points)
        .map(({ id }) => [id, (this.#table.points[id] ?? 0) + Number(scorers.includes(id))]),
    );
    this.#table = { ...this.#table, points };
    this.#unsavedRecords.push(...recordsOf(match, winners, this.#services.clock.now()));
  }
}

/** Bots keep no records, and a match that was ended before anyone moved leaves none. */
function recordsOf(match: Match, winners: readonly number[], endedAt: number): PlayerRecord[] {
  const { ranked, moves, plan } = match.saved(endedAt);
  if (moves.every(({ kind }) => kind === "stop")) return [];
  return match.sitters.flatMap(({ name, member }, seat) => {
    if (member === null) return [];
    const outcome = match.game.outcome(match.state, seat);
    const who = { match: match.id, seat, game: plan.game, player: name };
    const when = { endedAt, date: localDate(endedAt) };
    const score = ranked ? outcome.score : null;
    return { ...outcome, ...who, ...when, score, won: winners.includes(seat) };
  });
}
