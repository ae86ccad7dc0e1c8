// What a host sends. docs/protocol.md describes each message.
import type { About, Advice } from "./game.ts";
import type { Json } from "./json.ts";
import type { Options } from "./options.ts";
import type { HighScore } from "./records.ts";
import type { Report } from "./report.ts";
import type { HouseRules } from "./requests.ts";

export type Plan = { readonly game: string; readonly options: Options };

export type Ending = {
  readonly verdict: string;
  readonly seed: string;
  readonly ranked: boolean;
  readonly category: string;
  readonly best: readonly HighScore[];
  readonly share: string | null;
  readonly canReview: boolean;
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
};

export type Person = {
  readonly name: string;
  readonly points: number;
  readonly owner: boolean;
  readonly away: boolean;
};

/** `qr` has a string for each row of the code, with 1 for a dark module. */
export type Invitation = { readonly url: string; readonly qr: readonly string[] };

export type TableMessage = {
  readonly type: "table";
  readonly players: readonly Person[];
  readonly spectators: number;
  /** The first few by name. */
  readonly watching: readonly string[];
  readonly plan: Plan;
  readonly rules: HouseRules;
  readonly startsAt: number | null;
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
};

export type ChatMessage = { readonly type: "chat"; readonly from: string; readonly text: string };

export type MatchSummary = {
  readonly id: string;
  readonly game: string;
  readonly players: readonly string[];
  readonly moves: number;
  readonly over: boolean;
  readonly updatedAt: number;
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
    | "replaced"
    | "password"
    | "protocol"
    | "busy"
    | "unreachable";
  readonly reason: string;
};

export type HostMessage =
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
