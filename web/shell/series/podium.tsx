// The end of a series.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { showsPlaces } from "../../../src/client/client_state.ts";
import { grouped } from "../../../src/core/text/wording.ts";
import type { SeriesInfo, StandingsMessage, StandingsRow } from "../../../src/protocol/messages.ts";
import { useTable } from "../context.ts";
import { Learned, LessonEnd } from "../lesson/in_play.tsx";
import { celebrate } from "../match/celebrate.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";
import { Answer } from "./interval.tsx";
import { few, onPodium } from "./places.ts";
import { OwnPlace, TeamScores, useStandings } from "./standings.tsx";

type Props = { series: SeriesInfo; isTooSoon: boolean };

export function Podium({ series, isTooSoon }: Props): VNode {
  const [known, standings] = [useTable(), useStandings()];
  const result = standings?.final && !isTooSoon
    ? <FinalResult standings={standings} />
    : <LastRound />;
  return (
    <div class="interval">
      {showsPlaces(known) ? result : <Learned />}
      {series.kind === "lesson" ? <LessonEnd series={series} /> : <WhatNext />}
    </div>
  );
}

function LastRound(): VNode {
  return (
    <div class="sheet halves">
      <div class="stack">
        <Answer caption="The last round" />
        <h3>And the winner is…</h3>
      </div>
    </div>
  );
}

function WhatNext(): VNode {
  const { owner } = useTable().you;
  return (
    <div class="row fill">
      {owner && <RequestButton request={{ type: "again" }} primary>Play again</RequestButton>}
      {owner && <PanelButton panel="games">Change game</PanelButton>}
      <RequestButton request={{ type: "report", topic: "results" }}>Results</RequestButton>
    </div>
  );
}

function FinalResult({ standings }: { standings: StandingsMessage }): VNode {
  useEffect(celebrate, []);
  return (
    <section class="sheet halves" tabIndex={0} aria-label="The final result">
      <div class="stack">
        <h2>{winnersText(standings.rows)}</h2>
        <Steps rows={onPodium(standings.rows)} />
        <TeamScores standings={standings} />
      </div>
      <div class="stack">
        <OwnPlace standings={standings} />
        <ul class="honours" aria-label="Honours">
          {standings.honours.map(({ title, name, detail }) => (
            <li key={title}>
              <span class="quiet">{title}:</span> <b>{name}</b>, {detail}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function winnersText(rows: readonly StandingsRow[]): string {
  const names = rows.filter(({ place, score }) => place === 1 && score > 0).map(({ name }) => name);
  if (names.length === 0) return "Nobody scored";
  return `${few(names)} ${names.length > 1 ? "share first place" : "wins"}!`;
}

function Steps({ rows }: { rows: readonly StandingsRow[] }): VNode {
  return (
    <ol class="podium" aria-label="Podium">
      {rows.map(({ name, place, score }) => (
        <li key={name} data-place={place}>
          <span>{name}</span>
          <p>
            <b>{place}</b> {grouped(score)}
          </p>
        </li>
      ))}
    </ol>
  );
}
