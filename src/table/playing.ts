// Requests that play a match.
import { MAX_COMMAND_LENGTH } from "../core/limits.ts";
import { plainText } from "../core/plain_text.ts";
import type { RequestOf } from "../core/requests.ts";
import { DONE, ok, refuse, type Result } from "../core/result.ts";
import type { Intent } from "./evening.ts";
import type { Match } from "./match.ts";
import { questionFor } from "./questions.ts";
import { publish, type Room } from "./room.ts";
import type { Member } from "./saved.ts";

type Place = { readonly match: Match; readonly seat: number };

export function move(room: Room, member: Member, request: RequestOf<"move">): Result<void> {
  const place = placeOf(room, member, request.match);
  if (!place.ok) return place;
  const { match, seat } = place.value;
  const command = plainText(request.command);
  if (command.length > MAX_COMMAND_LENGTH) return refuse("That is too long to be a move.");
  const vetted = match.turn.includes(seat) &&
    match.game.vet?.(match.state, command, room.services.words);
  return vetted && !vetted.ok ? vetted : play(room, { kind: "play", seat, command });
}

export function giveup(room: Room, member: Member, request: RequestOf<"giveup">): Result<void> {
  const place = placeOf(room, member, request.match);
  if (!place.ok) return place;
  const { match, seat } = place.value;
  const forWholeScreen = match.seatsOf(member).length > 1;
  return play(room, forWholeScreen ? { kind: "stop" } : { kind: "giveup", seat });
}

export async function hint(room: Room, member: Member): Promise<Result<void>> {
  const place = placeOf(room, member);
  if (!place.ok) return place;
  const { match, seat } = place.value;
  if (match.sitters.length > 1) return refuse("Hints are for solo matches.");
  const advice = await room.services.thinker.advise(questionFor(match, seat));
  if (!advice.ok) return advice;
  if (match !== room.evening.liveMatch) return refuse("The match ended before the hint was ready.");
  match.unrank();
  room.herald.save();
  room.audience.tell(member, { type: "hint", ...advice.value });
  return DONE;
}

export function play(room: Room, intent: Intent): Result<void> {
  const played = room.evening.play(intent);
  if (played.ok) publish(room);
  return played;
}

/** `meant` names the match that the client saw, so that a held move never lands in the next. */
function placeOf({ evening, roster }: Room, member: Member, meant?: string): Result<Place> {
  const { match } = evening;
  if (!match) return refuse("The match has not started yet.");
  if (meant !== undefined && meant !== match.id) return refuse("That match has already ended.");
  if (match.status.over) {
    return refuse(
      `This match is over. ${member.owner ? "/again starts" : "The owner starts"} the next.`,
    );
  }
  const seat = match.seatOf(member);
  if (seat !== null) return ok({ match, seat });
  const next = roster.isSeated(member)
    ? "You will play in a later one."
    : "Sit down to play the next.";
  return refuse(`You are watching this match. ${next}`);
}
