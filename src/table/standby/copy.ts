// What a standby is sent. It holds every answer, so it must never reach anyone else.
import type { Operation } from "fast-json-patch";
import type { Json } from "../../core/json.ts";
import { digestOf } from "../../core/secrets.ts";
import type { ChatMessage } from "../../protocol/messages.ts";
import type { Knock } from "../../protocol/standby.ts";
import type { History } from "../ports.ts";
import type { Person, TableState } from "../state/state.ts";

/** Each side gives the other up after this many beats without a word. Beats pause in sleep. */
export const PATIENCE_BEATS = 6;
/** A whole copy may be large, and nobody is kept waiting for it. */
export const CATCH_UP_BEATS = 120;
export const BEAT_MS = 250;

export type Copy = {
  readonly state: TableState;
  /** Table time, which runs on between steps. */
  readonly now: number;
  /** Spectators whom the state does not know, by token hash. They keep their names. */
  readonly crowd: Readonly<Record<string, Person>>;
  readonly chat: readonly ChatMessage[];
  /** What the table's matches are dealt from, where only the host's computer has it. */
  readonly words: Json;
};

/** A copy, with all that happened while it was kept and every move of the match in play. */
export type Inheritance = Copy & History;

export type ToStandby =
  | { readonly type: "copy"; readonly beat: number; readonly copy: Copy } & History
  | { readonly type: "patch"; readonly beat: number; readonly ops: readonly Operation[] } & History
  /** The host lives, and plays on without this standby. */
  | { readonly type: "wait" }
  /** The host has stopped for good. */
  | { readonly type: "take" };

/** Every guest is told this key. A knock must carry it, so that no stranger can start a takeover. */
export function knockKey({ ownerKey }: Pick<TableState, "ownerKey">): string {
  return digestOf(`knock ${ownerKey}`);
}

/** The present epoch, if the knock is for this table and from an earlier one. */
export function answerTo(knock: Knock, state: TableState): number | null {
  return knock.key === knockKey(state) && knock.epoch < state.epoch ? state.epoch : null;
}
