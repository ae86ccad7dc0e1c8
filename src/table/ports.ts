// Everything that a table is handed. It opens no socket or file of its own.
import type { Parts } from "../core/catalog.ts";
import type { About, Advice, Game, Move } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { HighScore, PlayerRecord } from "../core/records.ts";
import type { Report } from "../core/report.ts";
import type { Result } from "../core/result.ts";
import type {
  HomeMessage,
  HostMessage,
  MatchSummary,
  Plan,
  ReplayMessage,
} from "../protocol/messages.ts";
import type { Knocker } from "../protocol/standby.ts";
import type { Round, Series } from "./series/series.ts";
import type { Deal, Effect, TableState } from "./state/state.ts";

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that this process has been awake. It never jumps. */
  now(): number;
  /** The wall clock, which is only for dates. */
  date(): number;
  after(milliseconds: number, action: () => void): Cancel;
  /** Once what has already arrived has been read. */
  soon(action: () => void): void;
}

/** One client. A message that many share is the same object, so it can be encoded once. */
export interface Peer {
  /** A patch comes with the whole that it leads to, for a reader who has fallen behind. */
  send(message: HostMessage, whole?: () => HostMessage): void;
  /** What is sent during `action` leaves in one write. */
  together(action: () => void): void;
  close(): void;
}

export type History = {
  readonly effects: readonly Effect[];
  readonly records: readonly PlayerRecord[];
};

/** A table as it is now, and all that has happened since it was last saved. */
export type Save = History & { readonly state: TableState; readonly at: number };

/** The match's `state` is from before its last few moves, which have to be applied again. */
export type SavedTable = { readonly state: TableState; readonly unapplied: readonly Move[] };

export type SavedMatch = Deal & {
  readonly moves: readonly Move[];
  /** The state after some number of the moves. */
  readonly snapshot: { readonly moves: number; readonly state: Json };
};

export type Listed = MatchSummary & { readonly table: string };

/** Its lists have the newest first. */
export interface MatchStore {
  match(id: string): SavedMatch | null;
  finished(): Listed[];
  unfinished(idStart?: string): Listed[];
  unfinishedDailies(game: string): Listed[];
}

export interface TableStore {
  /** Writes all of it or none. It does not wait for another process, but says "busy". */
  save(save: Save): Result<void> | "busy";
  table(id: string): SavedTable | null;
  movesOf(table: string, match: string): Effect[];
  /** Makes ready to save a table that comes from another computer, with nothing here written over. */
  adopt(state: TableState, history: History): void;
  finishedAt(table: string): MatchSummary[];
  /** The newest series with a result at this table. */
  seriesAt(table: string): Series | null;
}

export interface RecordStore {
  categories(game: string): string[];
  best(game: string, category: string, most: number): HighScore[];
  hasPlayed(game: string, player: string, once: string): boolean;
  /** Oldest first. */
  of(game: string, player: string): PlayerRecord[];
  dailies(game: string, player: string): PlayerRecord[];
  players(): string[];
}

export type Question = {
  readonly plan: Plan;
  readonly view: Json;
  readonly seat: number;
  readonly names: readonly string[];
  readonly seed: string;
  readonly forBot: boolean;
};

export type Order = {
  readonly plan: Plan;
  readonly names: readonly string[];
  readonly seed: string;
  readonly today: string;
  readonly round: number;
};

/** `file` is the path of the table's word file, if it has one. */
export type LessonOrder = {
  readonly plan: Plan;
  readonly seed: string;
  readonly file: string | null;
};

/** `plan` has its options checked. `notes` are for the owner, and name entries that were left out. */
export type Lesson = {
  readonly title: string;
  readonly plan: Plan;
  readonly rounds: readonly Round[];
  readonly notes: readonly string[];
};

/** A puzzle of today, or of the day in play, is given away only if it was `shown` or `owner` played it. */
export type StatsQuery = {
  readonly player: string;
  readonly today: string;
  /** The day of the daily puzzle being played, which after midnight is no longer today. */
  readonly dayInPlay: number | null;
  readonly shown: readonly string[];
  /** Null when a guest asks, since a guest may take any name. */
  readonly owner: string | null;
};

/** The work that needs more than the state. What is slow is done off the table's thread. */
export interface Jobs {
  setUp(order: Order): Promise<Result<Json>>;
  lesson(order: LessonOrder): Promise<Result<Lesson>>;
  vet(move: { plan: Plan; state: Json; seat: number; command: string }): Promise<Result<void>>;
  advise(question: Question): Promise<Result<Advice>>;
  review(question: Question): Promise<Result<Report>>;
  scores(nothing: null): Promise<Result<Report>>;
  stats(query: StatsQuery): Promise<Result<Report>>;
  home(query: { player: string; today: string }): Promise<Result<HomeMessage>>;
  results(listed: readonly MatchSummary[]): Promise<Result<MatchSummary[]>>;
  replay(query: { match: string; step: number }): Promise<Result<ReplayMessage>>;
}

/** What a table needs in order to have a standby. */
export type Peers = {
  readonly knock: Knocker;
  readonly beatMs: number;
  /** What this plan is dealt from, that another computer lacks. The same plan gives the same object. */
  readonly wordsFor: (plan: Plan) => Json;
};

export type Services = {
  readonly games: Parts<Game>;
  readonly jobs: Jobs;
  readonly tables: TableStore;
  readonly matches: MatchStore;
  readonly records: RecordStore;
  readonly clock: Clock;
  readonly peers: Peers;
  /** Keeps the name under which this computer's own player starts next time. */
  readonly rememberName: (name: string) => void;
  /** Fills in the choices that depend on this computer, which only the owner is told. */
  readonly withChoices: (about: About) => About;
};
