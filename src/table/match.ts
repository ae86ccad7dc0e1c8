import type { Game, Move, Status } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Plan } from "../core/messages.ts";
import { seededRandom } from "../core/random.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import type { Member, SavedMatch, Sitter } from "./saved.ts";

/** Each move draws from the seed and its own number, so a refusal cannot roll the dice again. */
export function applyMove(
  game: Game,
  seed: string,
  state: Json,
  move: Move,
  number: number,
): Result<Json> {
  return game.apply(state, move, seededRandom(seed, number));
}

/** The state after the first `upTo` moves, worked out from the snapshot where that helps. */
export function stateAfter(game: Game, saved: SavedMatch, upTo: number): Json {
  const start = saved.snapshot.moves <= upTo ? saved.snapshot : { moves: 0, state: saved.first };
  return saved.moves.slice(start.moves, upTo).reduce((state, move, offset) => {
    const next = applyMove(game, saved.seed, state, move, start.moves + offset);
    if (!next.ok) throw new Error(`The saved match ${saved.id} cannot be replayed: ${next.reason}`);
    return next.value;
  }, start.state);
}

/** One playing of a game: its state, and every move that led there. */
export class Match {
  readonly #game: Game;
  readonly #moves: Move[];
  readonly #startedAt: number;
  readonly #seatsByMember: ReadonlyMap<string | null, readonly number[]>;
  #origin: SavedMatch;
  #state: Json;

  constructor(game: Game, saved: SavedMatch, now: number) {
    this.#game = game;
    this.#origin = saved;
    this.#moves = [...saved.moves];
    this.#startedAt = now - saved.elapsedMs;
    this.#seatsByMember = Map.groupBy(saved.sitters.keys(), (seat) => saved.sitters[seat].member);
    this.#state = stateAfter(game, saved, saved.moves.length);
  }

  get id(): string {
    return this.#origin.id;
  }

  get game(): Game {
    return this.#game;
  }

  get sitters(): readonly Sitter[] {
    return this.#origin.sitters;
  }

  get state(): Json {
    return this.#state;
  }

  get status(): Status {
    return this.#game.status(this.#state);
  }

  get turn(): readonly number[] {
    const { status } = this;
    return status.over ? [] : status.turn;
  }

  seatsOf(member: Member): readonly number[] {
    return this.#seatsByMember.get(member.id) ?? [];
  }

  /** Of the seats at one screen, the one whose turn it is, or else the winner's. */
  seatOf(member: Member): number | null {
    const seats = this.seatsOf(member);
    if (seats.length < 2) return seats[0] ?? null;
    const { status } = this;
    const foremost = status.over ? status.winners : status.turn;
    return seats.find((seat) => foremost.includes(seat)) ?? seats[0];
  }

  elapsedAt(now: number): number {
    const lastMove = this.#moves.at(-1)?.at ?? 0;
    return this.status.over ? lastMove : Math.max(lastMove, now - this.#startedAt);
  }

  play(move: Move): Result<void> {
    if (this.status.over) return refuse("This match is over.");
    if (move.kind === "play" && !this.turn.includes(move.seat)) return refuse(this.#whoseTurn());
    const next = applyMove(this.#game, this.#origin.seed, this.#state, move, this.#moves.length);
    if (!next.ok) return next;
    this.#state = next.value;
    this.#moves.push(move);
    return DONE;
  }

  unrank(): void {
    this.#origin = { ...this.#origin, ranked: false };
  }

  rename({ id, name }: Member): void {
    const sitters = this.sitters.map((sitter) => sitter.id === id ? { ...sitter, name } : sitter);
    this.#origin = { ...this.#origin, sitters };
  }

  get plan(): Plan {
    return this.#origin.plan;
  }

  saved(now: number): SavedMatch {
    return {
      ...this.#origin,
      moves: this.#moves,
      snapshot: { moves: this.#moves.length, state: this.#state },
      elapsedMs: this.elapsedAt(now),
      over: this.status.over,
    };
  }

  #whoseTurn(): string {
    const [first, ...others] = this.turn.map((seat) => this.sitters[seat].name);
    return `It is not your turn. Waiting for ${first}${others.length > 0 ? " and others" : ""}.`;
  }
}
