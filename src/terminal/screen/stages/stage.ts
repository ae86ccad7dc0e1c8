// Chooses what fills the screen at each moment of a match or a series.
import { nextRoundInMs, showsPlaces } from "../../../client/client_state.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import type { Line } from "../../../core/screen/styled.ts";
import { COUNTDOWN_MS, LONELY_AFTER_MS } from "../../../protocol/limits.ts";
import type { Seating } from "../../shell.ts";
import { FEW, racersOf, standingsNow } from "../../standing.ts";
import { drawAnswer, drawCountdown, nextRoundLines } from "./countdown.ts";
import { drawLobby } from "./lobby.ts";
import { drawPodium } from "./podium.ts";
import { drawRace } from "./race.ts";
import { drawBetweenRounds } from "./standings.ts";

export type Stage = {
  readonly name: "lobby" | "board" | "race" | "countdown" | "answer" | "standings" | "podium";
  readonly draw: (size: Size) => Line[];
};

export type Occasion = {
  readonly seating: Seating;
  /** Null where there is no view to draw. */
  readonly board: Stage | null;
  readonly openedAt: number;
  readonly now: number;
};

/** The first is shown, and Tab turns to the second, if there is one. */
export function stagesFor(occasion: Occasion): Stage[] {
  const { board, seating: { client: { known } } } = occasion;
  const { state } = known;
  const ofSeries = seriesStage(occasion);
  if (ofSeries) return board && ofSeries.name !== "countdown" ? [ofSeries, board] : [ofSeries];
  if (!state || state.status === "lobby") return [lobby(occasion)];
  const race: Stage = { name: "race", draw: (size) => drawRace(known, state, size) };
  const racers = racersOf(known).length;
  if (!board || racers === 0) return [board ?? race];
  return state.ending && racers > FEW ? [race, board] : [board, race];
}

function seriesStage({ seating: { client: { known }, presenters }, now }: Occasion): Stage | null {
  const series = known.table?.series;
  const standings = standingsNow(known);
  if (!series || known.state?.status === "playing") return null;
  const title = presenters.about(series.playing?.game ?? "")?.title ?? "";
  const next = { known, series, title, now };
  const isSoon = series.playing && (nextRoundInMs(known, now) ?? Infinity) <= COUNTDOWN_MS;
  if (standings && !showsPlaces(known) && !isSoon) {
    return { name: "answer", draw: ({ width }) => drawAnswer(next, width) };
  }
  if (standings?.final) {
    return { name: "podium", draw: (size) => drawPodium(known, standings, size) };
  }
  if (series.phase !== "waiting") return null;
  if (!standings || isSoon) {
    return { name: "countdown", draw: ({ width }) => drawCountdown(next, width) };
  }
  return {
    name: "standings",
    draw: (size) => drawBetweenRounds(known, standings, nextRoundLines(next, size.width), size),
  };
}

function lobby({ seating: { client: { known }, hostNotes }, openedAt, now }: Occasion): Stage {
  const alone = (known.table?.players.length ?? 0) + (known.table?.spectators ?? 0) <= 1;
  const lonely = hostNotes !== null && alone && now - openedAt > LONELY_AFTER_MS;
  return { name: "lobby", draw: (size) => drawLobby(known, hostNotes, lonely, size) };
}
