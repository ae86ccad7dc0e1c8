// Arriving, sitting down, talking and leaving.
import { MAX_CHAT_LENGTH } from "../core/limits.ts";
import { plainText } from "../core/plain_text.ts";
import type { Hello, RequestOf } from "../core/requests.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import { type Dismissal, REMOVED, REPLACED } from "./dismissals.ts";
import type { Peer } from "./ports.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";

/** A client that reconnects by itself must not undo what happened while it was away. */
export function missedDismissal({ roster }: Room, hello: Hello): Dismissal | null {
  const { token = "", returning, window } = hello;
  const member = returning ? roster.withToken(token) ?? roster.formerly(token) : undefined;
  if (member?.removed) return REMOVED;
  return member && member.window !== window ? REPLACED : null;
}

/** Finds who this is by their token, or else admits them. It sends nothing yet. */
export function identify(room: Room, hello: Hello, local: boolean): Member {
  const { roster, evening } = room;
  const member = knownMember(room, hello) ?? roster.admit(hello.name, local);
  member.window = hello.window;
  member.owner ||= local || hello.ownerKey === evening.table.ownerKey;
  member.awaySince = null;
  member.left = false;
  return member;
}

function knownMember({ roster, evening, invitation }: Room, hello: Hello): Member | undefined {
  const { token = "", returning, ownerKey, role } = hello;
  const holder = roster.withToken(token) ?? (returning ? roster.readmit(token) : undefined);
  const isOwnBrowser = ownerKey === evening.table.ownerKey && role === "player" && !invitation();
  if (holder || !isOwnBrowser) return holder;
  // A match that was begun in the terminal goes on in its owner's browser.
  return roster.players.find(({ local, awaySince }) => local && awaySince !== null);
}

/** The order is part of the protocol: the state, then recent chat, then the rest. */
export function welcome(room: Room, member: Member, peer: Peer): void {
  const { audience, herald, referee } = room;
  audience.attach(member, peer);
  audience.tell(member, herald.stateFor(member, referee.closesAt));
  for (const message of audience.recentChat) audience.tell(member, message);
  introduce(room, member);
  herald.showTable(member);
  warnOfRepeat(room, member);
  if (herald.saveProblem) audience.tell(member, { type: "notice", text: herald.saveProblem });
}

/** A puzzle that counts once, such as the daily word, can be played again for nothing. */
export function warnOfRepeat({ evening, services, audience }: Room, member: Member): void {
  const match = evening.liveMatch;
  const seat = match?.seatOf(member) ?? null;
  const once = match && seat !== null && match.game.outcome(match.state, seat).once;
  if (!once || !services.records.hasPlayed(match.plan.game, match.sitters[seat].name, once)) return;
  const text = "You have played this one already, so it will not count.";
  audience.tell(member, { type: "notice", text });
}

export function introduce({ audience, roster, invitation }: Room, member: Member): void {
  const { name, token, owner, lastRequest } = member;
  const seated = roster.isSeated(member);
  audience.tell(member, {
    type: "you",
    name,
    token,
    owner,
    seated,
    lastRequest,
    invitation: invitation(),
  });
}

export function takeSeat(room: Room, member: Member): Result<void> {
  return room.roster.seat(
    member,
    (player) => player.awaySince !== null && !isPlaying(room, player),
  );
}

export function sit(room: Room, member: Member): Result<void> {
  const seated = takeSeat(room, member);
  if (!seated.ok) return seated;
  introduce(room, member);
  seatsChanged(room);
  return DONE;
}

export function watch(room: Room, member: Member): Result<void> {
  if (isPlaying(room, member)) return refuse("You are in this match. Wait for it to end.");
  room.roster.unseat(member);
  introduce(room, member);
  seatsChanged(room);
  return DONE;
}

export function chat(room: Room, member: Member, request: RequestOf<"chat">): Result<void> {
  const { chat } = room.evening.table.rules;
  const allowed = chat === "everyone" || (chat === "players" && room.roster.isSeated(member));
  if (!allowed && !member.owner) {
    return refuse(`The owner has turned off ${chat === "players" ? "spectators' " : ""}chat.`);
  }
  const text = plainText(request.text);
  if (!text) return refuse("Type something to say.");
  if ([...text].length > MAX_CHAT_LENGTH) {
    return refuse(`A message may have ${MAX_CHAT_LENGTH} characters. Send it in parts.`);
  }
  room.audience.say(member.name, text);
  return DONE;
}

export function leave(_room: Room, member: Member): Result<void> {
  member.left = true;
  return DONE;
}

/** A player keeps their seat, unless they said goodbye with no match or points to come back to. */
export function depart(room: Room, member: Member): void {
  const { roster, evening, audience, herald, services } = room;
  const wasSeated = roster.isSeated(member);
  const hasStake = isPlaying(room, member) || evening.table.points[member.id] > 0;
  audience.detach(member);
  member.awaySince = services.clock.now();
  if (!wasSeated || (member.left && !hasStake)) roster.remove(member);
  if (wasSeated) seatsChanged(room);
  else herald.announceCrowd();
}

/** Gives up every seat that a member has in the match. */
export function withdraw({ evening }: Room, member: Member): void {
  for (const seat of evening.liveMatch?.seatsOf(member) ?? []) {
    evening.play({ kind: "giveup", seat });
  }
}

/** Only the lobby's state lists who is seated. During a match, the table message does. */
export function seatsChanged({ evening, herald, referee }: Room, except?: Member): void {
  herald.save();
  referee.look();
  if (!evening.match) herald.announceState(null, except);
  herald.announceTable();
}

function isPlaying({ evening }: Room, member: Member): boolean {
  return (evening.liveMatch?.seatsOf(member).length ?? 0) > 0;
}
