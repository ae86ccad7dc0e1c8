// What a guest is told of themselves, and of who is watching.
import type { Invitation, YouMessage } from "../../protocol/messages.ts";
import type { Audience, Guest } from "../people/audience.ts";
import { remembered } from "../../core/lazy.ts";
import { type Member, memberOf, type TableState } from "../state/state.ts";
import type { Crowd } from "./snapshots.ts";

const SPECTATORS_NAMED = 12;
const NOBODY: readonly string[] = [];

const removedNames = remembered((members: readonly Member[]) =>
  members.flatMap(({ removed, name }) => removed ? name : [])
);

/** Gives `before` itself if it still holds. */
export function youFor(
  state: TableState,
  invitation: Invitation | null,
  { person, receipt, link }: Guest,
  before?: YouMessage,
): YouMessage {
  const token = link?.token ?? "";
  const member = memberOf(state, person.id);
  const { name, owner } = member ?? person;
  const seated = member?.seated ?? false;
  const removed = owner ? removedNames(state.members) : NOBODY;
  const holds = before?.name === name && before.seated === seated &&
    before.invitation === invitation &&
    (before.removed === removed || String(before.removed) === String(removed));
  return holds
    ? before
    : { type: "you", name, token, owner, seated, lastRequest: receipt.last, invitation, removed };
}

export function crowdOf(state: TableState, { here }: Audience): Crowd {
  const isWatching = ({ person }: Guest): boolean => !memberOf(state, person.id)?.seated;
  const seatedHere = state.members.filter(({ seated, tokenHash }) => seated && here.has(tokenHash));
  const named = here.size === seatedHere.length
    ? []
    : here.values().filter(isWatching).take(SPECTATORS_NAMED).toArray();
  return {
    spectators: here.size - seatedHere.length,
    watching: named.map(({ person }) => person.name),
  };
}
