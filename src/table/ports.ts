// Everything that a table is handed. It opens no socket or file of its own.
import type { Advice, Game } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Lexicon, Shelf } from "../core/lexicon.ts";
import type { HostMessage, MatchSummary } from "../core/messages.ts";
import type { HighScore, PlayerRecord } from "../core/records.ts";
import type { Report } from "../core/report.ts";
import type { Result } from "../core/result.ts";
import type { Strength } from "../core/shared_options.ts";
import type { SavedMatch, SavedTable } from "./saved.ts";

export type Cancel = () => void;

export interface Clock {
  now(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

/** One client. A message that many share is the same object, so it can be encoded once. */
export interface Peer {
  send(message: HostMessage): void;
  close(): void;
}

export type Save = {
  readonly table: SavedTable;
  readonly match: SavedMatch | null;
  readonly records: readonly PlayerRecord[];
  readonly at: number;
};

export interface MatchStore {
  /** Writes all of it or none. */
  save(save: Save): Result<void>;
  match(id: string): SavedMatch | null;
  lastState(game: string): Json | null;
  finishedAt(table: string): MatchSummary[];
}

export interface RecordStore {
  categories(game: string): string[];
  best(game: string, category: string, most: number): HighScore[];
  hasPlayed(game: string, player: string, once: string): boolean;
  /** Oldest first. */
  of(game: string, player: string): PlayerRecord[];
}

export type Question = {
  readonly game: string;
  readonly view: Json;
  readonly seat: number;
  readonly seed: string;
  readonly strength: Strength;
};

/** Runs a game's advice, off this thread where it is slow. */
export interface Thinker {
  advise(question: Question): Promise<Result<Advice>>;
  review(question: Question): Promise<Result<Report>>;
}

export type Services = {
  readonly games: readonly Game[];
  readonly words: Lexicon;
  readonly shelf: Shelf;
  readonly matches: MatchStore;
  readonly records: RecordStore;
  readonly thinker: Thinker;
  readonly clock: Clock;
};
