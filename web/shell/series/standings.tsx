// Where everyone stands in a series, and what that means for you.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped, ordinal } from "../../../src/core/text/wording.ts";
import type { StandingsMessage, StandingsRow } from "../../../src/protocol/messages.ts";
import { SCORING } from "../../../src/protocol/scoring.ts";
import { useTable } from "../context.ts";
import { chaseText, inBrief } from "./places.ts";
import { teamColour } from "./teams.ts";

/** Null until this series has had a round. */
export function useStandings(): StandingsMessage | null {
  const { standings, table } = useTable();
  return standings?.series === table.series?.id && standings?.rows.length ? standings : null;
}

export function OwnPlace(
  { standings: { rows, final } }: { standings: StandingsMessage },
): VNode | null {
  const { you, state: { placings, seat } } = useTable();
  const own = rows.find(({ name }) => name === you.name);
  if (!own) return null;
  const round = placings?.find((each) => each.seat === seat);
  const why = round?.finished
    ? `for finishing ${ordinal(round.place)}`
    : own.gained
    ? "for coming close"
    : "this round";
  return (
    <div class="own-place card">
      <p>
        <b>{ordinal(own.place)}</b> of {rows.length} overall
      </p>
      <p>
        <b>{final ? grouped(own.score) : `+${own.gained}`}</b> {final ? "points" : why}
      </p>
      <p class="quiet">{chaseText(rows, own)}</p>
    </div>
  );
}

export function BriefStandings({ standings }: { standings: StandingsMessage }): VNode {
  return <Rows rows={inBrief(standings.rows, useTable().you.name)} />;
}

export function AllStandings(): VNode {
  const standings = useStandings();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => element.current?.querySelector(".own")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <div class="stack" ref={element}>
      <p class="quiet">{SCORING}</p>
      {standings && <TeamScores standings={standings} />}
      {standings ? <Rows rows={standings.rows} /> : <p>Standings come after the first round.</p>}
    </div>
  );
}

function Rows({ rows }: { rows: readonly StandingsRow[] }): VNode {
  const { you } = useTable();
  return (
    <ol class="standings" aria-label="Standings">
      {rows.map(({ name, place, score, gained, team }) => (
        <li key={name} class={name === you.name ? "own" : ""}>
          <span>{place}</span>
          <span>{name}</span>
          {team && <TeamBadge name={team} />}
          <small>+{gained}</small>
          <b>{grouped(score)}</b>
        </li>
      ))}
    </ol>
  );
}

export function TeamScores(
  { standings: { teams } }: { standings: StandingsMessage },
): VNode | null {
  if (teams.length === 0) return null;
  return (
    <ol class="teams" aria-label="Teams">
      {teams.map(({ name, place, score }) => (
        <li key={name}>
          <TeamBadge name={name} text={`${ordinal(place)} ${name} ${grouped(score)}`} />
        </li>
      ))}
    </ol>
  );
}

export function TeamBadge({ name, text }: { name: string; text?: string }): VNode {
  const background = teamColour(useTable().table, name);
  return <span class="team" style={{ background }}>{text ?? name}</span>;
}
