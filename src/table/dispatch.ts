// Sends each request to the function that carries it out.
import type { Request, RequestOf } from "../core/requests.ts";
import { refuse, type Result } from "../core/result.ts";
import { games, ping, replay, replays, report } from "./asking.ts";
import { again, end, remove, rename, restart, rules, start } from "./owning.ts";
import { giveup, hint, move } from "./playing.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";
import { chat, leave, sit, watch } from "./seating.ts";

export type Answer = Result<void> | Promise<Result<void>>;

type Typed<Type extends Request["type"]> = {
  [Each in Type]: RequestOf<Each> & { type: Each };
}[Type];
type Handlers<Types extends Request["type"], Gives> = {
  [Type in Types]: (room: Room, member: Member, request: RequestOf<Type>) => Gives;
};

const FOR_THE_OWNER = { start, again, restart, end, rules, remove, rename };
const FOR_MINGLING = { chat, sit, watch };
const FOR_PLAYING = { move, giveup, leave, ...FOR_MINGLING };
const FOR_LOOKING_BACK = { report, replays, replay };
const FOR_ASKING = { ping, games, hint, ...FOR_LOOKING_BACK };

/** A query only asks for something, so a repeat is answered afresh. A command changes the table. */
export type Query = RequestOf<keyof typeof FOR_ASKING>;
export type Command = Exclude<Request, Query>;

const QUERIES: Handlers<Query["type"], Answer> = FOR_ASKING;
const COMMANDS: Handlers<Command["type"], Result<void>> = { ...FOR_THE_OWNER, ...FOR_PLAYING };

export function isQuery(request: Request): request is Query {
  return request.type in QUERIES;
}

/** Whether it reads the store, at a cost that grows with what has been played. */
export function looksBack({ type }: Query): boolean {
  return type in FOR_LOOKING_BACK;
}

export function answer<Type extends Query["type"]>(
  room: Room,
  member: Member,
  query: Typed<Type>,
): Answer {
  return QUERIES[query.type](room, member, query);
}

export function obey<Type extends Command["type"]>(
  room: Room,
  member: Member,
  command: Typed<Type>,
): Result<void> {
  const carryOut = (): Result<void> => COMMANDS[command.type](room, member, command);
  if (member.owner) return carryOut();
  if (command.type in FOR_THE_OWNER) return refuse("Only the table's owner can do that.");
  return command.type in FOR_MINGLING ? room.slowMode.allow(member, carryOut) : carryOut();
}
