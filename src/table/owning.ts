// Requests that only the owner may make.
import { MAX_GRACE_SECONDS } from "../core/limits.ts";
import type { Plan } from "../core/messages.ts";
import type { RequestOf } from "../core/requests.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import { deal, dealAgain, findGame } from "./deal.ts";
import { REMOVED } from "./dismissals.ts";
import { isAround } from "./lineup.ts";
import { play } from "./playing.ts";
import { publish, type Room } from "./room.ts";
import type { Member } from "./saved.ts";
import { introduce, warnOfRepeat, withdraw } from "./seating.ts";

const NOBODY = refuse("Nobody here has that name.");

/** Options left out keep their last value, or for another game their default. */
export function start(room: Room, owner: Member, request: RequestOf<"start">): Result<void> {
  const { plan } = room.evening.table;
  if (room.evening.liveMatch && !request.game && !request.options) {
    return refuse("A match is being played. /again starts a new one.");
  }
  const game = findGame(room.services.games, request.game ?? plan.game);
  if (!game.ok) return game;
  const { id } = game.value.about;
  const options = { ...id === plan.game ? plan.options : {}, ...request.options };
  return begin(room, { game: id, options }, owner);
}

export function again(room: Room, owner: Member): Result<void> {
  return begin(room, room.evening.table.plan, owner);
}

export function begin(room: Room, plan: Plan, dealer: Member | null): Result<void> {
  const { services, roster, evening } = room;
  const around = roster.players.filter((member) => isAround(member, services.clock.now()));
  const match = deal(services, { plan, round: evening.table.round, around, dealer });
  if (!match.ok) return match;
  evening.begin(match.value);
  publish(room);
  for (const member of around) warnOfRepeat(room, member);
  return DONE;
}

export function restart(room: Room): Result<void> {
  const { match } = room.evening;
  if (!match) return refuse("There is no match to restart yet.");
  room.evening.begin(dealAgain(match.saved(room.services.clock.now())));
  publish(room);
  return DONE;
}

export function end(room: Room): Result<void> {
  return play(room, { kind: "stop" });
}

export function rules(room: Room, _owner: Member, request: RequestOf<"rules">): Result<void> {
  const rules = { ...room.evening.table.rules, ...request.rules };
  if (rules.graceSeconds < 1 || rules.graceSeconds > MAX_GRACE_SECONDS) {
    return refuse(`The time after a solve must be 1 to ${MAX_GRACE_SECONDS} seconds.`);
  }
  room.evening.amend({ rules });
  publish(room);
  return DONE;
}

export function remove(room: Room, owner: Member, { name }: RequestOf<"remove">): Result<void> {
  const member = room.roster.named(name);
  if (!member) return NOBODY;
  if (member === owner || member.local) return refuse("The host and you cannot be removed.");
  member.removed = true;
  room.audience.dismiss(member, REMOVED);
  withdraw(room, member);
  room.roster.remove(member);
  publish(room);
  return DONE;
}

export function rename(room: Room, _owner: Member, request: RequestOf<"rename">): Result<void> {
  const member = room.roster.named(request.name);
  if (!member) return NOBODY;
  room.roster.rename(member, request.to);
  room.evening.match?.rename(member);
  introduce(room, member);
  publish(room);
  return DONE;
}
