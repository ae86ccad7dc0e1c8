// Sends each request to the function that carries it out.
import type { Request, RequestOf } from "../core/requests.ts";
import { refuse, type Result } from "../core/result.ts";
import { games, ping, replay, replays, report } from "./asking.ts";
import { again, end, remove, rename, restart, rules, start } from "./owning.ts";
import { giveup, hint, move } from "./playing.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";
import { chat, leave, sit, watch } from "./seating.ts";

type Answer = Result<void> | Promise<Result<void>>;
type Handler<Type extends Request["type"]> = (
  room: Room,
  member: Member,
  request: RequestOf<Type>,
) => Answer;

const FOR_THE_OWNER = { start, again, restart, end, rules, remove, rename };
const FOR_PLAYING = { move, giveup, hint, chat, sit, watch, leave };
const FOR_ASKING = { ping, games, report, replays, replay };

const HANDLERS: { [Type in Request["type"]]: Handler<Type> } = {
  ...FOR_THE_OWNER,
  ...FOR_PLAYING,
  ...FOR_ASKING,
};

export function dispatch<Type extends Request["type"]>(
  room: Room,
  member: Member,
  request: RequestOf<Type> & { type: Type },
): Answer {
  if (request.type in FOR_THE_OWNER && !member.owner) {
    return refuse("Only the table's owner can do that.");
  }
  const handler: Handler<Type> = HANDLERS[request.type];
  return handler(room, member, request);
}
