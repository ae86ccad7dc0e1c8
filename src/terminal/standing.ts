// Where people stand in a race or a series, in the terms that every shell shares.
import { type ClientState, showsPlaces, teamOf } from "../client/client_state.ts";
import { remembered } from "../core/lazy.ts";
import { ranked } from "../core/placings.ts";
import { count, grouped, listOf, ordinal, percent } from "../core/text/wording.ts";
import type { StandingsMessage, StateMessage } from "../protocol/messages.ts";

/** With more people than this, sentences give counts and the leaders in place of every name. */
export const FEW = 6;

export type Racer = {
  readonly name: string;
  readonly seat: number;
  readonly place: number | null;
  readonly progress: number;
  readonly finished: boolean;
  readonly playing: boolean;
};

/** Best first, or by seat where places are hidden. Empty unless this is a race to look at. */
export function racersOf(known: ClientState): readonly Racer[] {
  const { state } = known;
  if (!state) return [];
  if (showsPlaces(known)) return inOrder(state);
  const unplaced = inOrder(state).map((racer) => ({ ...racer, place: null }));
  return state.seat === null ? unplaced.sort((a, b) => a.seat - b.seat) : [];
}

const inOrder = remembered((state: StateMessage): Racer[] => {
  const { lanes, players, placings } = state;
  if (!lanes || (lanes.length < 2 && state.view !== null)) return [];
  const turn = new Set(state.turn);
  const racers = lanes.map(({ progress, finished }, seat) => (
    { name: players[seat], seat, progress, finished, playing: turn.has(seat) }
  ));
  if (placings) return placings.map(({ seat, place }) => ({ ...racers[seat], place }));
  if (!racers.some(({ progress }) => progress > 0)) {
    return racers.map((racer) => ({ ...racer, place: null }));
  }
  return ranked(
    racers,
    (a, b) => Number(b.finished) - Number(a.finished) || b.progress - a.progress,
  );
});

export function progressText({ finished, progress }: Racer): string {
  return finished ? "finished" : percent(progress);
}

/** "3 of 30 finished, 25 still playing". */
export function raceText(racers: readonly Racer[]): string {
  const playing = racers.filter(({ playing }) => playing).length;
  const finished = racers.filter(({ finished }) => finished).length;
  return `${finished} of ${racers.length} finished${playing ? `, ${playing} still playing` : ""}`;
}

/** Null until the series at the table has had a round. */
export function standingsNow({ standings, table }: ClientState): StandingsMessage | null {
  return standings?.round && standings.series === table?.series?.id ? standings : null;
}

/** "You are 4th of 30 with 340 points (+180), 20 behind Bo." Empty for someone with no row. */
export function ownStandingText({ rows, final }: StandingsMessage, name = ""): string {
  const own = rows.find((row) => row.name === name);
  if (!own) return "";
  const tied = rows.some((row) => row !== own && row.place === own.place);
  const ahead = rows.findLast(({ score }) => score > own.score);
  const place = `${tied ? "joint " : ""}${ordinal(own.place)} of ${rows.length}`;
  const gap = ahead ? `, ${grouped(ahead.score - own.score)} behind ${ahead.name}` : "";
  const score = `${count(own.score, "point")} (+${own.gained})`;
  if (rows.length === 1) return `You have ${score}.`;
  return `You ${final ? "came" : "are"} ${place} with ${score}${gap}.`;
}

/** The first `most` rows. One's own, and the one just ahead, take the last places if they must. */
export function withOwnRow<Row extends { readonly name: string }>(
  rows: readonly Row[],
  name: string | undefined,
  most: number,
): Row[] {
  const at = rows.findIndex((row) => row.name === name);
  if (at < most) return rows.slice(0, most);
  const near = rows.slice(most > 3 ? at - 1 : at, at + 1);
  return [...rows.slice(0, Math.max(0, most - near.length)), ...near];
}

export function ownTeam({ table, you }: ClientState): string | undefined {
  return teamOf(table?.series, you?.name ?? "")?.name;
}

/** "Ada and Bo", or "30 players". */
export function playersText(names: readonly string[], most: number, noun = "player"): string {
  return names.length > most ? count(names.length, noun) : listOf(names);
}

/** What someone with no seat in the match in play should know. */
export function benchText(known: ClientState, howToSit: string): string {
  const { you, table } = known;
  if (isTeacher(known)) return "";
  if (!you?.seated) return `${howToSit} to play next time.`;
  return table?.series ? "You play from the next round." : "Your turn comes in a later match.";
}

/** For a host who may not mean to play, and whose idle seat would count in a series. */
export function ownSeatText({ you, table }: ClientState): string {
  const isSeries = table?.plan.series === "party" || table?.plan.options.teams;
  return isSeries && you?.owner && you.seated
    ? "You are playing too. To only run the room, type /watch."
    : "";
}

/** The owner of a lesson takes no seat, and is not asked to. */
export function isTeacher({ you, table }: ClientState): boolean {
  return Boolean(you?.owner && !you.seated && table?.plan.series === "lesson");
}
