// The reasons for which a table sends someone away.
import type { ClosedMessage } from "../core/messages.ts";

export type Dismissal = Omit<ClosedMessage, "type">;

export const ENDED: Dismissal = { code: "ended", reason: "The host closed the table." };

export const REMOVED: Dismissal = {
  code: "removed",
  reason: "The owner removed you from the table.",
};

export const REPLACED: Dismissal = {
  code: "replaced",
  reason: "Your place at the table was opened in another window.",
};
