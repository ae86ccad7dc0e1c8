// Puts changes at the table into sentences: who is here, and which round comes next.
import { type ClientState, showsPlaces, waitingText } from "../../client/client_state.ts";
import type { About } from "../../core/game.ts";
import { count, listOf } from "../../core/text/wording.ts";
import type { Person, TableMessage } from "../../protocol/messages.ts";
import { SCORING } from "../../protocol/scoring.ts";
import { FEW, ownSeatText, ownTeam } from "../standing.ts";

export function announcesRound({ series }: TableMessage, before: TableMessage | null): boolean {
  if (series?.phase !== "waiting") return false;
  return before?.series?.id !== series.id || before.series.round !== series.round;
}

export function roundNews(now: ClientState, abouts: readonly About[]): string[] {
  const { series, nextInMs } = now.table ?? {};
  if (!series?.playing) return [];
  const { round, rounds, playing: { game, how, seconds } } = series;
  const title = abouts.find(({ id }) => id === game)?.title ?? game;
  const when = nextInMs ? ` in ${count(Math.ceil(nextInMs / 1000), "second")}` : "";
  const limit = seconds ? ` You have ${count(seconds, "second")}.` : "";
  return [
    `Round ${round} of ${rounds}${when}: ${title}. ${how}${limit}`,
    ...round === 1 && showsPlaces(now) ? [SCORING] : [],
    ...round === 1 && now.you?.owner ? ["/next skips ahead, /pause waits and /end stops."] : [],
  ];
}

export function teamNews(before: ClientState, now: ClientState): string[] {
  const team = ownTeam(now);
  return team && team !== ownTeam(before) ? [`You are in the ${team}.`] : [];
}

/** A few people are all named. Of a crowd, only who came is told, and only between matches. */
export function peopleNews(before: TableMessage | null, now: ClientState): string[] {
  const { table, you, state } = now;
  if (!table || !you?.invitation || (before && summary(before) === summary(table))) return [];
  const waiting = state?.status === "lobby" && !table.series ? waitingText(table, you.owner) : "";
  const seatText = !before && waiting ? ownSeatText(now) : "";
  if (!before || table.players.length <= FEW) {
    return [[summary(table), waiting, seatText].filter(Boolean).join(" ")];
  }
  const known = new Set(before.players.map(({ name }) => name));
  const came = table.players.map(({ name }) => name).filter((name) => !known.has(name));
  const isNews = came.length > 0 && state?.status !== "playing";
  return isNews ? [`${listOf(came)} sat down. ${summary(table)}`] : [];
}

function summary({ players, spectators }: TableMessage): string {
  const people = players.length > FEW
    ? count(players.length, "player")
    : listOf(players.map(nameAndStanding)) || "nobody yet";
  return `At the table: ${people}.${spectators ? ` ${spectators} watching.` : ""}`;
}

function nameAndStanding({ name, points, away }: Person): string {
  const notes = [points > 0 && count(points, "point"), away && "away"].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}
