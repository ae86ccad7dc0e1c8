// The end of a series.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { grouped, listOf } from "../../../src/core/text/wording.ts";
import type { SeriesInfo, StandingsMessage, StandingsRow } from "../../../src/protocol/messages.ts";
import { type Open, useTable } from "../context.ts";
import { isUnscored, Learned, LessonEnd } from "../lesson/in_play.tsx";
import { celebrate } from "../match/celebrate.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { Answer } from "./interval.tsx";
import { OwnPlace, TeamScores, useStandings } from "./standings.tsx";

const STEPS = 3;

export function LessonPodium({ series, open }: { series: SeriesInfo; open: Open }): VNode {
  const [known, standings] = [useTable(), useStandings()];
  return (
    <div class="interval">
      {standings?.final && !isUnscored(known) ? <FinalResult standings={standings} /> : <Learned />}
      <LessonEnd series={series} open={open} />
    </div>
  );
}

export function Podium({ open }: { open: Open }): VNode {
  const { you } = useTable();
  const standings = useStandings();
  return (
    <div class="interval">
      {standings?.final ? <FinalResult standings={standings} /> : (
        <div class="sheet halves">
          <Answer caption="That was the last round" />
        </div>
      )}
      <div class="row fill">
        {you.owner && <Ask request={{ type: "again" }} primary>Play again</Ask>}
        {you.owner && <button type="button" onClick={() => open("games")}>Change game</button>}
        <Ask request={{ type: "report", topic: "results" }}>Results</Ask>
      </div>
    </div>
  );
}

function FinalResult({ standings }: { standings: StandingsMessage }): VNode {
  const { ending } = useTable().state;
  useEffect(celebrate, []);
  return (
    <section class="sheet halves" tabIndex={0} aria-label="The final result">
      <div class="stack">
        <h2>{winnersText(standings.rows)}</h2>
        <Steps rows={standings.rows.slice(0, STEPS)} />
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
        {ending?.answer && (
          <small>
            The last answer was <b translate={false}>{ending.answer}</b>
            {ending.clue && `: ${ending.clue}`}
          </small>
        )}
      </div>
    </section>
  );
}

function winnersText(rows: readonly StandingsRow[]): string {
  const names = rows.filter(({ place, score }) => place === 1 && score > 0).map(({ name }) => name);
  if (names.length === 0) return "Nobody scored";
  if (names.length === 1) return `${names[0]} wins!`;
  return `${names.length > STEPS ? `${names.length} players` : listOf(names)} share first place!`;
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
