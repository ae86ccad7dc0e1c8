import type { Invitation } from "../core/messages.ts";
import type { Audience } from "./audience.ts";
import type { Errands } from "./errands.ts";
import type { Evening } from "./evening.ts";
import type { Herald } from "./herald.ts";
import type { Services } from "./ports.ts";
import type { Referee } from "./referee.ts";
import type { Replay } from "./replay.ts";
import type { Roster } from "./roster.ts";
import type { SlowMode } from "./slow_mode.ts";

/** What is true of a table now. */
export type Facts = {
  readonly services: Services;
  readonly roster: Roster;
  readonly evening: Evening;
  readonly audience: Audience;
};

/** The parts of one table, for the functions that carry out requests. */
export type Room = Facts & {
  readonly herald: Herald;
  readonly referee: Referee;
  readonly errands: Errands;
  readonly slowMode: SlowMode;
  /** The few that were watched last, by match. */
  readonly openReplays: Map<string, Replay>;
  readonly invitation: () => Invitation | null;
};

/** Saves first, so that nobody is shown a move that a crash could take back. */
export function publish({ herald, referee }: Room): void {
  herald.save();
  referee.look();
  herald.announceState(referee.closesAt);
  herald.announceTable();
}
