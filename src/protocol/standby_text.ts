import type { TableMessage } from "./messages.ts";

const NO_STANDBY = "No standby: add --standby to a --join.";

/** For an owner at a terminal, in one line: whether there is a standby, and what to do next. */
export function standbyText(
  { standby, volunteers }: Pick<TableMessage, "standby" | "volunteers">,
): string {
  if (standby?.ready) return `Standby: ${standby.name}, ready for /handover`;
  return volunteers.length > 0 ? `To approve a standby: /standby ${volunteers[0]}` : NO_STANDBY;
}

/** What a second computer runs in order to stand by. */
export function standbyCommand(url: string): string {
  return `parlor --join ${new URL(url).host} --standby`;
}
