// Requests that read and change nothing.
import { localDate } from "../core/calendar.ts";
import { withDictionaries } from "../core/lexicon.ts";
import type { HostMessage } from "../core/messages.ts";
import type { Report } from "../core/report.ts";
import type { RequestOf } from "../core/requests.ts";
import { DONE, ok, refuse, type Result } from "../core/result.ts";
import { gameOf } from "./deal.ts";
import { keepNewest } from "./keep_newest.ts";
import { tidyName } from "./names.ts";
import { questionFor } from "./questions.ts";
import { Replay } from "./replay.ts";
import { scoresReport, statsReport } from "./reports.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";

const REPLAYS_KEPT_OPEN = 3;

export function ping(room: Room, member: Member): Result<void> {
  return answer(room, member, { type: "pong" });
}

export function games(room: Room, member: Member): Result<void> {
  const { games, shelf } = room.services;
  const abouts = games.map(({ about }) => member.owner ? withDictionaries(about, shelf) : about);
  return answer(room, member, { type: "games", games: abouts });
}

export async function report(
  room: Room,
  member: Member,
  request: RequestOf<"report">,
): Promise<Result<void>> {
  const made = await makeReport(room, member, request);
  return made.ok ? answer(room, member, { type: "report", ...made.value }) : made;
}

export function replays(room: Room, member: Member): Result<void> {
  const matches = room.services.matches.finishedAt(room.evening.table.id);
  return answer(room, member, { type: "replays", matches });
}

export function replay(room: Room, member: Member, request: RequestOf<"replay">): Result<void> {
  const opened = room.openReplays.get(request.match) ?? openReplay(room, request.match);
  if (!opened) return refuse("This table has no such finished match.");
  // A restart or a daily word deals the same puzzle again, and its replay shows the answer.
  const live = room.evening.liveMatch?.game;
  if (live === opened.game) {
    return refuse(`A ${live.about.title} replay could spoil this match. Watch it afterwards.`);
  }
  return answer(room, member, opened.frame(request.step));
}

function openReplay({ services, evening, openReplays }: Room, match: string): Replay | null {
  const listed = services.matches.finishedAt(evening.table.id).some(({ id }) => id === match);
  const saved = listed ? services.matches.match(match) : null;
  if (!saved) return null;
  const opened = new Replay(gameOf(services.games, saved.plan), saved);
  keepNewest(openReplays.set(match, opened), REPLAYS_KEPT_OPEN);
  return opened;
}

async function makeReport(
  { services, evening }: Room,
  member: Member,
  { topic, name }: RequestOf<"report">,
): Promise<Result<Report>> {
  const { games, records, clock, thinker } = services;
  if (topic === "scores") return ok(scoresReport(games, records));
  const { match } = evening;
  const seat = match?.seatOf(member) ?? null;
  if (topic === "stats") {
    const player = name ? tidyName(name) : seat === null ? member.name : match?.sitters[seat].name;
    return ok(statsReport(games, records, player ?? member.name, localDate(clock.now())));
  }
  if (!match?.status.over || seat === null) return refuse("A review follows a match you played.");
  return await thinker.review(questionFor(match, seat));
}

function answer({ audience }: Room, member: Member, message: HostMessage): Result<void> {
  audience.tell(member, message);
  return DONE;
}
