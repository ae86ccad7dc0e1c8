// Between two rounds: first the answer and the standings, then the countdown to what comes next.
import type { VNode } from "preact";
import { aboutGame, nextRoundInMs, showsPlaces, teamOf } from "../../../src/client/client_state.ts";
import { count, stopwatch } from "../../../src/core/text/wording.ts";
import { COUNTDOWN_MS } from "../../../src/protocol/limits.ts";
import type { SeriesInfo } from "../../../src/protocol/messages.ts";
import { SCORING } from "../../../src/protocol/scoring.ts";
import { useTable } from "../context.ts";
import { useNow } from "../hooks.ts";
import { Learned } from "../lesson/in_play.tsx";
import { Pause } from "../panels/menu.tsx";
import { RequestButton } from "../widgets/request_button.tsx";
import { GameIcon } from "../widgets/game_icon.tsx";
import { raceVerdict } from "./places.ts";
import { BriefStandings, OwnPlace, TeamBadge, TeamScores, useStandings } from "./standings.tsx";

export function Interval({ series }: { series: SeriesInfo }): VNode {
  const known = useTable();
  const left = nextRoundInMs(known, useNow());
  const seconds = left === null ? null : Math.max(1, Math.ceil(left / 1000));
  const looksBack = known.state.ending &&
    (left === null || left > COUNTDOWN_MS || series.kind === "lesson");
  const Result = showsPlaces(known) ? RoundResult : Learned;
  const next = aboutGame(known, series.playing?.game)?.title;
  return (
    <div class="interval">
      {looksBack
        ? <Result caption={`Round ${series.round - 1} of ${series.rounds}`} />
        : <Countdown series={series} seconds={seconds} />}
      <div class="row fill">
        {looksBack && (
          <p>
            Next: <b>{next}</b>
            {seconds && ` in ${count(seconds, "second")}`}
          </p>
        )}
        {seconds === null && <p>The round starts when someone sits down.</p>}
        {known.you.owner && !known.table.paused && <Pause />}
        {known.you.owner && (
          <RequestButton request={{ type: "next" }} primary>Start now</RequestButton>
        )}
      </div>
    </div>
  );
}

function RoundResult({ caption }: { caption: string }): VNode {
  const standings = useStandings();
  return (
    <section class="sheet halves" tabIndex={0} aria-label="The round's result">
      <div class="stack">
        <Answer caption={caption} />
        {standings && <OwnPlace standings={standings} />}
        {standings && <TeamScores standings={standings} />}
      </div>
      {standings && (
        <div class="stack">
          <BriefStandings standings={standings} />
          <small>{SCORING}</small>
        </div>
      )}
    </section>
  );
}

export function Answer({ caption }: { caption: string }): VNode {
  const known = useTable();
  const { answer, clue, verdict } = known.state.ending ?? {};
  return (
    <div class="answer">
      <p class="quiet">{caption}{answer && ": the answer was"}</p>
      {answer
        ? <h2 class="word" translate={false} dir="auto">{answer}</h2>
        : <h2>{raceVerdict(known) ?? verdict}</h2>}
      {clue && <p dir="auto">{clue}</p>}
    </div>
  );
}

function Countdown(
  { series, seconds }: { series: SeriesInfo; seconds: number | null },
): VNode | null {
  const known = useTable();
  if (!series.playing) return null;
  const { game, how, seconds: limit } = series.playing;
  const team = teamOf(series, known.you.name);
  return (
    <section class="sheet halves countdown" tabIndex={0} aria-label="The next round">
      <div class="stack">
        <p class="quiet">
          Round {series.round} of {series.rounds}
          {limit > 0 && ` · ${stopwatch(limit * 1000)}`}
        </p>
        <GameIcon game={game} />
        <h2>{aboutGame(known, game)?.title}</h2>
        <p>{how}</p>
      </div>
      <div class="stack">
        <b class="count" role="timer" key={seconds}>{seconds}</b>
        {team && <TeamBadge name={team.name} text={`Go, ${team.name}!`} />}
        {series.round === 1 && !series.unranked && <small>{SCORING}</small>}
      </div>
    </section>
  );
}
