// What a table hands to its store, and gets back on a resume.
import type { Move } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Plan } from "../core/messages.ts";
import type { HouseRules } from "../core/requests.ts";

export type Member = {
  readonly id: string;
  /** Private: whoever holds it holds the seat. */
  readonly token: string;
  /** Whether this is the terminal that runs the table. */
  readonly local: boolean;
  name: string;
  owner: boolean;
  lastRequest: number;
  /** The latest requests that were refused. Every other one up to `lastRequest` was carried out. */
  refusals?: readonly { readonly id: number; readonly reason: string }[];
  /** The tab or process that last took this place. */
  window?: string;
  removed?: true;
  lastRound: number;
  /** Null while connected. */
  awaySince: number | null;
  /** Said goodbye, rather than lost the link. */
  left: boolean;
};

/** Whoever fills a seat in one match. Friends at one screen share a member; a bot has none. */
export type Sitter = { readonly id: string; readonly name: string; readonly member: string | null };

export type SavedMatch = {
  readonly id: string;
  readonly plan: Plan;
  readonly seed: string;
  readonly sitters: readonly Sitter[];
  readonly ranked: boolean;
  readonly first: Json;
  readonly moves: readonly Move[];
  /** The state after some number of the moves. */
  readonly snapshot: { readonly moves: number; readonly state: Json };
  readonly elapsedMs: number;
  readonly over: boolean;
};

export type Hosting = {
  readonly port: number;
  readonly bind: string | null;
  readonly password: string | null;
  readonly allowedHosts: readonly string[];
};

/** How the table was opened, so that a resume can open it the same way. */
export type Launch = { readonly hosting: Hosting | null; readonly wordsFile: string | null };

export type SavedTable = {
  readonly id: string;
  readonly ownerKey: string;
  readonly launch: Launch;
  readonly plan: Plan;
  readonly rules: HouseRules;
  readonly startsAt: number | null;
  readonly round: number;
  readonly members: readonly Member[];
  readonly points: Readonly<Record<string, number>>;
  readonly match: string | null;
};
