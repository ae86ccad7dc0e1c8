import type { Invitation, TableMessage } from "./messages.ts";

export function standbyCommand({ url }: Invitation): string {
  return `parlor --join ${new URL(url).host} --standby`;
}

/** For an owner at a terminal: whether there is a standby, and what to do next. */
export function standbyText(
  { standby, volunteers: [offering] }: Pick<TableMessage, "standby" | "volunteers">,
  invitation: Invitation,
): string {
  if (standby?.ready) return `${standby.name} is standing by. /handover moves the table there now.`;
  if (offering) return `${offering} offers to be the standby. To agree: /standby ${offering}`;
  return `No standby, so the table ends if this host goes. To add one: ${
    standbyCommand(invitation)
  }`;
}
