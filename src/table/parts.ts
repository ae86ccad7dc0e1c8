import type { Result } from "../core/result.ts";
import type { Throttle } from "../core/throttle.ts";
import type { Broadcast } from "./broadcast/broadcast.ts";
import type { Commits } from "./commits.ts";
import type { Audience } from "./people/audience.ts";
import type { Services } from "./ports.ts";
import type { Succession } from "./standby/succession.ts";

/** The shell around one table's state, for the functions that carry out requests. */
export type TableParts = {
  readonly services: Services;
  readonly commits: Commits;
  readonly audience: Audience;
  readonly broadcast: Broadcast;
  readonly succession: Succession;
  /** What the table may ask of whatever serves it. */
  readonly server: { chooseAddress?: (address: string) => Result<void> };
  /** The bytes that guests may cause to be sent to everyone, by chat and by changing seats. */
  readonly chatter: Throttle;
};
