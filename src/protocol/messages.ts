// What a host sends. docs/protocol.md describes each message.
import type { Operation } from "fast-json-patch";
import type { About, Advice, Lane, OwnView } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Options } from "../core/options.ts";
import type { Placing } from "../core/placings.ts";
import type { HighScore } from "../core/records.ts";
import type { Report } from "../core/report.ts";
import type { HouseRules } from "./requests.ts";

/** A party or a lesson names its first game, for clients that know of neither. */
export type Plan = {
  readonly game: string;
  readonly options: Options;
  readonly series?: "party" | "lesson";
};

export type Ending = {
  readonly verdict: string;
  readonly seed: string;
  readonly ranked: boolean;
  readonly category: string;
  readonly best: readonly HighScore[];
  readonly share: string | null;
  readonly canReview: boolean;
  /** In a game that has one. */
  readonly answer: string | null;
  readonly clue: string | null;
};

export type StateMessage = {
  readonly type: "state";
  readonly game: string;
  readonly seat: number | null;
  readonly status: "lobby" | "playing" | "over";
  readonly winners: readonly number[];
  readonly view: Json;
  readonly match: string | null;
  readonly moves: number;
  readonly players: readonly string[];
  readonly turn: readonly number[];
  readonly elapsedMs: number;
  readonly closesInMs: number | null;
  readonly ending: Ending | null;
  readonly placings: readonly Placing[] | null;
  /** These two are null unless every seat plays at once. */
  readonly progress: readonly number[] | null;
  readonly lanes: readonly Lane[] | null;
  /** Where each seat has a copy of a one-seat game, the seat whose copy `view` shows. */
  readonly following: number | null;
  /** Whether this seat's result can still enter the high scores. */
  readonly ranked: boolean;
  readonly paused: boolean;
};

export type Person = {
  readonly name: string;
  readonly points: number;
  readonly owner: boolean;
  readonly away: boolean;
};

/** `qr` has a string for each row of the code, with 1 for a dark module. */
export type Invitation = {
  readonly url: string;
  readonly qr: readonly string[];
  /** The table's other addresses, each with its interface's name. The owner can choose one. */
  readonly otherUrls?: readonly string[];
};

export type Team = {
  readonly name: string;
  readonly colour: string;
  readonly members: readonly string[];
};

export type RoundNotice = {
  readonly game: string;
  readonly how: string;
  readonly seconds: number;
  /** A lesson's clue, once its round is in play. */
  readonly clue: string | null;
};

export type SeriesInfo = {
  readonly id: string;
  readonly kind: "rounds" | "party" | "lesson";
  readonly title: string;
  /** The round in play or about to be, from 1. Once `final`, the last that was played. */
  readonly round: number;
  readonly rounds: number;
  /** What that round is. Null once `final`. */
  readonly playing: RoundNotice | null;
  readonly phase: "waiting" | "playing" | "final";
  readonly teams: readonly Team[];
  /** A lesson with no scores, places or clock. Its standings have no rows. */
  readonly unranked: boolean;
};

export type StandingsRow = {
  readonly name: string;
  readonly place: number;
  readonly score: number;
  readonly gained: number;
  readonly team: string | null;
};

export type Honour = { readonly title: string; readonly name: string; readonly detail: string };

export type StandingsMessage = {
  readonly type: "standings";
  readonly series: string;
  readonly round: number;
  readonly rounds: number;
  readonly final: boolean;
  readonly rows: readonly StandingsRow[];
  readonly teams: readonly Omit<StandingsRow, "gained" | "team">[];
  /** Empty until `final`. */
  readonly honours: readonly Honour[];
};

/** The computer that would carry the table on. One that is not `ready` was dropped, or is catching up. */
export type StandbyInfo = {
  readonly name: string;
  readonly url: string;
  readonly ready: boolean;
  /** What a knock at its door must carry. */
  readonly key: string;
  readonly epoch: number;
};

export type TableMessage = {
  readonly type: "table";
  readonly players: readonly Person[];
  readonly spectators: number;
  /** The first few by name. */
  readonly watching: readonly string[];
  readonly plan: Plan;
  readonly rules: HouseRules;
  readonly startsAt: number | null;
  readonly series: SeriesInfo | null;
  /** The time until the next round of a series, when one is awaited. */
  readonly nextInMs: number | null;
  readonly standby: StandbyInfo | null;
  /** Those who have offered to be the standby, and wait for the owner's word. */
  readonly volunteers: readonly string[];
  readonly paused: boolean;
};

export type YouMessage = {
  readonly type: "you";
  readonly name: string;
  readonly token: string;
  readonly owner: boolean;
  readonly seated: boolean;
  readonly lastRequest: number;
  /** Null at a table that nobody else can reach. */
  readonly invitation: Invitation | null;
  /** For the owner: those who were removed, and stay out until they are let in. */
  readonly removed: readonly string[];
};

export type ChatMessage = { readonly type: "chat"; readonly from: string; readonly text: string };

export type MatchSummary = {
  readonly id: string;
  readonly game: string;
  readonly players: readonly string[];
  readonly moves: number;
  readonly over: boolean;
  /** A lesson's rounds are listed for the owner alone. */
  readonly isLesson: boolean;
  readonly updatedAt: number;
  /** How it ended or where it stands, unless that could spoil the match in play. */
  readonly result?: string;
};

export type DailyPuzzle = {
  readonly game: string;
  readonly status: "new" | "begun" | "won" | "lost";
  readonly streak: number;
  readonly share: string | null;
};

/** What this computer holds for one player. */
export type HomeMessage = {
  readonly type: "home";
  readonly unfinished: readonly MatchSummary[];
  readonly today: readonly DailyPuzzle[];
  /** Everyone who has statistics here. */
  readonly names: readonly string[];
};

export type ReplayMessage = {
  readonly type: "replay";
  readonly step: number;
  readonly steps: number;
  readonly caption: string;
  readonly state: StateMessage;
};

export type ClosedMessage = {
  readonly type: "closed";
  readonly code:
    | "ended"
    | "left"
    | "removed"
    | "locked"
    | "replaced"
    | "password"
    | "protocol"
    | "busy"
    | "unreachable";
  readonly reason: string;
  /** With `ended`, the address at which the table goes on. */
  readonly movedTo?: string;
};

type OwnEnding = Pick<Ending, "share" | "canReview">;

/** What protocol 2 keeps a copy of. Times are the table's, so it changes only when something happens. */
export type Snapshot = {
  readonly state:
    & Pick<
      StateMessage,
      "game" | "status" | "view" | "match" | "moves" | "players" | "placings" | "lanes" | "paused"
    >
    & {
      /** 1 for each seat that may move. A list of those seats would shift as one dropped out. */
      readonly acting: readonly number[];
      readonly startedAt: number;
      readonly endedAt: number | null;
      readonly closesAt: number | null;
      readonly ending: Omit<Ending, keyof OwnEnding | "ranked"> | null;
    };
  readonly table: Omit<TableMessage, "type" | "nextInMs"> & { readonly nextAt: number | null };
  /** The part that differs from one viewer to the next. */
  readonly own: Pick<StateMessage, "seat" | "following" | "ranked"> & {
    readonly view: OwnView | null;
    readonly ending: OwnEnding | null;
  };
};

export type SnapshotMessage = {
  readonly type: "snapshot";
  readonly n: number;
  readonly now: number;
} & Snapshot;

/** Takes snapshot `n - 1` to snapshot `n`, by JSON Patch (RFC 6902). */
export type PatchMessage = {
  readonly type: "patch";
  readonly n: number;
  readonly now: number;
  readonly ops: readonly Operation[];
};

export type Dismissal = Omit<ClosedMessage, "type">;

export type HostMessage =
  | SnapshotMessage
  | PatchMessage
  | StandingsMessage
  | HomeMessage
  | StateMessage
  | TableMessage
  | YouMessage
  | ChatMessage
  | ReplayMessage
  | ClosedMessage
  | { readonly type: "refused"; readonly reason: string; readonly id?: number }
  | { readonly type: "ack"; readonly id: number }
  | { readonly type: "pong" }
  | { readonly type: "notice"; readonly text: string }
  | { readonly type: "games"; readonly games: readonly About[] }
  | { readonly type: "replays"; readonly matches: readonly MatchSummary[] }
  | { readonly type: "hint" } & Advice
  | { readonly type: "report" } & Report;
