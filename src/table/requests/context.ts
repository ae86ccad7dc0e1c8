import type { Result } from "../../core/result.ts";
import type { Throttle } from "../../core/throttle.ts";
import type { Request, RequestOf } from "../../protocol/requests.ts";
import type { Broadcast } from "../broadcast/broadcast.ts";
import type { Commits } from "../commits.ts";
import type { Audience, Guest } from "../people/audience.ts";
import type { Services } from "../ports.ts";
import type { Succession } from "../standby/succession.ts";
import type { Command } from "../state/step.ts";
import type { Timers } from "../timers.ts";

/** The shell around one table's state. */
export type TableParts = {
  readonly services: Services;
  readonly commits: Commits;
  readonly audience: Audience;
  readonly broadcast: Broadcast;
  readonly timers: Timers;
  readonly succession: Succession;
  /** What the table may ask of whatever serves it. */
  readonly server: { chooseAddress?: (address: string) => Result<void> };
  /** The bytes that guests may cause to be sent to everyone, by chat and by changing seats. */
  readonly chatter: Throttle;
};

/** The table, as one request sees it. The seat comes from the connection, never from a message. */
export type Context = TableParts & {
  readonly guest: Guest;
  /** Steps the table, and keeps the request's receipt in the same commit. */
  readonly run: (command: Command) => Result<void>;
};

export type Answer = Result<void> | Promise<Result<void>>;

export type Handlers = {
  [Type in Request["type"]]: (context: Context, request: RequestOf<Type>) => Answer;
};
