import type { Result } from "../../core/result.ts";
import type { Request, RequestOf } from "../../protocol/requests.ts";
import type { TableParts } from "../parts.ts";
import type { Guest } from "../people/audience.ts";
import type { Command } from "../state/step.ts";
import type { Timers } from "../timers.ts";

/** The table, as one request sees it. The seat comes from the connection, never from a message. */
export type Asker = TableParts & {
  readonly timers: Timers;
  readonly guest: Guest;
  /** Steps the table, and keeps the request's receipt in the same commit. */
  readonly run: (command: Command) => Result<void>;
};

export type Answer = Result<void> | Promise<Result<void>>;

export type Handlers = {
  [Type in Request["type"]]: (asker: Asker, request: RequestOf<Type>) => Answer;
};
