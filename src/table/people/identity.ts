// Who a hello is from, and whether they may come in.
import { remembered } from "../../core/lazy.ts";
import { randomHex } from "../../core/random.ts";
import { digestOf } from "../../core/secrets.ts";
import type { Dismissal } from "../../protocol/messages.ts";
import type { Hello } from "../../protocol/requests.ts";
import {
  isHere,
  type Member,
  memberOf,
  type Person,
  seatsOf,
  type TableState,
} from "../state/state.ts";
import { type Audience, REMOVED, REPLACED } from "./audience.ts";
import { nameKey, NAMELESS, tidyName } from "./names.ts";

const LOCKED: Dismissal = {
  code: "locked",
  reason: "The owner has locked this table. Ask them to unlock it, and try again.",
};

/** What the host knows of a connection, beyond its hello. */
export type Arrival = {
  readonly local?: boolean;
  readonly device?: string | null;
  readonly hasRudeName?: boolean;
  /** The owner, at a table that nobody else can reach: they go on with whatever was being played. */
  readonly alone?: boolean;
};

/** Everyone whom the table knows. */
export type Roster = { readonly state: TableState; readonly audience: Audience };

const byTokenHash = remembered((members: readonly Member[]) =>
  new Map(members.map((member) => [member.tokenHash, member]))
);

export function holderOf(
  { state, audience }: Roster,
  { token }: Pick<Hello, "token">,
): Person | undefined {
  const hash = token === undefined ? "" : digestOf(token);
  return byTokenHash(state.members).get(hash) ?? audience.withToken(hash)?.person;
}

export function objectionTo(
  roster: Roster,
  hello: Hello,
  { device = null }: Arrival,
): Dismissal | null {
  const { state } = roster;
  const holder = holderOf(roster, hello);
  const member = memberOf(state, holder?.id ?? null);
  const isOwner = hello.ownerKey === state.ownerKey;
  if (member ? member.removed : !isOwner && looksRemoved(state, hello.name, device)) return REMOVED;
  // A client that reconnects by itself must not undo what happened while it was away.
  if (holder) return hello.returning && holder.window !== (hello.window ?? null) ? REPLACED : null;
  return state.rules.locked && !isOwner && !wasGivenHere(state, hello.token) ? LOCKED : null;
}

/** On the host's own computer only the name tells one guest from another. */
function looksRemoved({ members }: TableState, name: string, device: string | null): boolean {
  return members.some((member) =>
    member.removed && member.device === device &&
    (device !== null || nameKey(member.name) === nameKey(name))
  );
}

/** Spectators are not saved, so a token carries its own proof that its holder is no newcomer. */
function signedToken({ ownerKey }: TableState, secret: string): string {
  return `${secret}.${digestOf(`token ${secret} ${ownerKey}`)}`;
}

function wasGivenHere(state: TableState, token = ""): boolean {
  return token === signedToken(state, token.split(".")[0]);
}

/** The person, with the token that they are to keep. */
export function identify(
  roster: Roster,
  hello: Hello,
  arrival: Arrival,
): { person: Person; token: string } {
  const { state, audience } = roster;
  const { local = false, device = null } = arrival;
  const holder = holderOf(roster, hello);
  const known = ownSeat(state, hello, arrival) ?? holder ?? formerSeat(state, hello);
  const isHolder = holder !== undefined && holder === known;
  const token = isHolder && hello.token ? hello.token : signedToken(state, randomHex(16));
  const id = known?.id ?? randomHex(6);
  const owner = local || hello.ownerKey === state.ownerKey || !!known?.owner;
  const isScreened = arrival.hasRudeName && state.rules.screenNames && !owner;
  const typed = isScreened ? NAMELESS : tidyName(hello.name);
  const wanted = known && keepsName(memberOf(state, id), hello, arrival) ? known.name : typed;
  const person = {
    id,
    name: audience.freeName(state, wanted, id),
    tokenHash: digestOf(token),
    owner,
    local: local || !!known?.local,
    window: hello.window ?? null,
    device,
  };
  return { person, token };
}

/** Someone who said goodbye, or only watched and has come back by hand, may choose afresh. */
function keepsName(member: Member | undefined, hello: Hello, { local, alone }: Arrival): boolean {
  return Boolean(member ? !member.left || local || alone : hello.returning);
}

/** A host that was resumed after its table had moved on has no token, but it has the owner key. */
function formerSeat(state: TableState, { member, ownerKey }: Hello): Member | undefined {
  const former = ownerKey === state.ownerKey ? memberOf(state, member ?? null) : undefined;
  return former?.owner && !former.local && !former.removed && !isHere(former) ? former : undefined;
}

/** The host's own terminal or browser needs no token to take back the seat that it had. */
function ownSeat(
  state: TableState,
  { role }: Hello,
  { local, alone }: Arrival,
): Member | undefined {
  if (!alone || role !== "player") {
    return local ? state.members.find((member) => member.local) : undefined;
  }
  const free = state.members.filter((member) =>
    (member.local || member.owner) && member.seated && (local || !isHere(member))
  );
  return free.find(({ id }) => seatsOf(state.match, id).length > 0) ??
    (state.match ? undefined : free[0]);
}
