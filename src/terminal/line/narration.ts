// Puts what a host sends into sentences, for line mode.
import { type ClientState, isDaily, showsPlaces } from "../../client/client_state.ts";
import type { About } from "../../core/game.ts";
import type { HostMessage, StandingsMessage, StateMessage } from "../../protocol/messages.ts";
import { textOf } from "../../core/screen/styled.ts";
import { listOf } from "../../core/text/wording.ts";
import {
  bestScoresTitle,
  hintText,
  LESSON_OVER,
  raceLines,
  seedText,
  standingsLines,
} from "../explanations.ts";
import { drawReport } from "../report_lines.ts";
import type { Playing } from "../shell.ts";
import { benchText, FEW, playersText, racersOf, raceText } from "../standing.ts";
import { announcesRound, peopleNews, roundNews, teamNews } from "./table_news.ts";

export type Moment = {
  readonly before: ClientState;
  readonly now: ClientState;
  readonly playing: Playing | null;
  readonly abouts: readonly About[];
};

export function narrate(message: HostMessage | null, moment: Moment): string[] {
  switch (message?.type) {
    case undefined:
      return ["The link is lost. Reconnecting…"];
    case "state":
      return stateNews(message, moment);
    case "table":
      return tableNews(moment);
    case "standings":
      return standingsNews(message, moment);
    case "you":
      return moment.before.link === "reconnecting" ? ["Connected again."] : [];
    case "chat":
      return [`${message.from} says: ${message.text}`];
    case "refused":
      return [message.reason];
    case "notice":
      return [message.text];
    case "hint":
      return [hintText(message)];
    case "report":
      return [message.title, ...drawReport(message, 78).map(textOf)];
    default:
      return [];
  }
}

/** In a race of copies, a rival's move leaves one's own board as it was. */
export function changesOwnBoard(state: StateMessage, earlier: StateMessage | null): boolean {
  if (earlier?.match !== state.match || earlier.following !== state.following) return true;
  if (state.following === null) return earlier.moves !== state.moves || !earlier.view;
  return JSON.stringify(earlier.view) !== JSON.stringify(state.view);
}

function stateNews(state: StateMessage, moment: Moment): string[] {
  if (state.status === "lobby") return [];
  const { before, now, playing } = moment;
  const earlier = before.state?.match === state.match ? before.state : null;
  const seen = earlier?.following === state.following ? earlier.view : null;
  const turnsTo = state.seat === null && state.following !== null && !seen;
  const closing = state.closesInMs !== null && (earlier?.closesInMs ?? null) === null;
  return [
    ...earlier ? [] : [opening(state, moment)],
    ...turnsTo ? [`This is ${playing?.scene.names[0]}'s board. /follow NAME shows another.`] : [],
    ...playing && changesOwnBoard(state, earlier)
      ? playing.narrator.describe(playing.scene, seen)
      : [],
    ...earlier?.ranked && !state.ranked ? ["This match is no longer ranked."] : [],
    ...earlier ? finishNews(state, earlier, now) : [],
    ...closing ? [`The match ends in ${Math.round((state.closesInMs ?? 0) / 1000)} seconds.`] : [],
    ...earlier?.ending ? [] : endingNews(now),
  ];
}

function opening({ game, seat, players, view }: StateMessage, { now, abouts }: Moment): string {
  const title = abouts.find(({ id }) => id === game)?.title ?? game;
  const rivals = players.filter((_, each) => each !== seat);
  return [
    `${title}. /help lists the commands.`,
    seat === null && `You are watching ${playersText(players, FEW)}.`,
    seat === null && now.you && benchText(now, "Type /sit"),
    seat !== null && rivals.length > 0 && now.you?.invitation &&
    `You play with ${playersText(rivals, FEW, "other")}.`,
    view === null && "Boards are closed, and /progress tells how the race stands.",
  ].filter(Boolean).join(" ");
}

/** Where the game's own sentences leave rivals out, the first few to finish are named. */
function finishNews(state: StateMessage, earlier: StateMessage, now: ClientState): string[] {
  const racers = racersOf(now);
  const isUntold = state.following !== null || state.view === null || racers.length > FEW;
  if (!isUntold || state.ending || racers.length === 0) return [];
  const { seat, turn } = state;
  if (seat !== null && earlier.turn.includes(seat) && !turn.includes(seat)) {
    return [`You are done: ${raceText(racers)}.`];
  }
  const finished = racers.filter(({ finished }) => finished);
  const names = finished.filter(({ seat }) => !earlier.lanes?.[seat].finished)
    .map(({ name }) => name);
  return names.length > 0 && finished.length <= FEW / 2 ? [`${listOf(names)} finished.`] : [];
}

/** A round of a series is followed by its standings instead of places and high scores. */
function endingNews(known: ClientState): string[] {
  const { state, table } = known;
  if (!state?.ending) return [];
  const { ending } = state;
  const answer = ending.clue ? [`${ending.answer}: ${ending.clue}`] : [];
  if (table?.series) return [ending.verdict, ...answer];
  const best = ending.best.map(({ name, score, date }, at) =>
    `  ${at + 1}. ${name}, ${score}, ${date}`
  );
  return [
    ending.verdict,
    ...answer,
    ...racersOf(known).length > 0 ? raceLines(known) : [],
    isDaily(known) ? "/share shows a result that gives nothing away." : seedText(known),
    ...best.length > 0 ? [`${bestScoresTitle(ending)}:`, ...best] : [],
  ];
}

function tableNews({ before, now, abouts }: Moment): string[] {
  const isNewRound = now.table && announcesRound(now.table, before.table);
  const arrivesMidRound = !before.table && now.table?.series?.phase === "playing";
  const clue = now.table?.series?.playing?.clue;
  // Later rounds are announced after the standings, which come next.
  const isFirst = now.table?.series?.round === 1;
  return [
    ...peopleNews(before.table, now),
    ...(isNewRound && isFirst) || arrivesMidRound ? roundNews(now, abouts) : [],
    ...clue && clue !== before.table?.series?.playing?.clue && !now.state?.view
      ? [`Clue: ${clue}`]
      : [],
    ...teamNews(before, now),
  ];
}

/** Standings that were asked for are not news, and the shell lists them in full. */
function standingsNews(standings: StandingsMessage, { before, now, abouts }: Moment): string[] {
  const { series, round, final } = standings;
  const known = before.standings;
  const isOld = known?.series === series && known.round === round && known.final === final;
  if (isOld || round === 0 || series !== now.table?.series?.id) return [];
  const isAwaited = now.table.series.phase === "waiting";
  const teaches = final && now.you?.owner && now.table.series.kind === "lesson";
  return [
    ...showsPlaces(now) ? standingsLines(standings, now.you?.name) : final ? [LESSON_OVER] : [],
    ...teaches ? ["/results shows the report, and /missed plays what was missed."] : [],
    ...isAwaited ? roundNews(now, abouts) : [],
  ];
}
