import type { VNode } from "preact";
import { grouped, ordinal } from "../../src/core/text/wording.ts";
import type { StandingsMessage, StandingsRow } from "../../src/protocol/messages.ts";
import { useTable } from "../shell/context.ts";
import { colourOf, teamColour } from "../shell/series/teams.ts";
import {
  bestGrid,
  fontFor,
  GAP,
  type Grid,
  MOST_NAMED,
  rem,
  sized,
  STAGE_WIDTH,
  translation,
} from "./layout.ts";

type Props = {
  rows: readonly StandingsRow[];
  height: number;
  /** Whether rows show the last round's points, and set out from where they stood before it. */
  moving?: boolean;
};

const LEADERS = 23;
const TALLEST = 7;

export function Standings({ rows, height, moving = false }: Props): VNode {
  const shown = rows.length > MOST_NAMED ? rows.slice(0, LEADERS) : rows;
  const rest = rows.slice(shown.length);
  const cells = shown.length + Math.sign(rest.length);
  const area = { width: STAGE_WIDTH, height: Math.min(height, cells * TALLEST) };
  const grid = bestGrid(cells, area, (cell) => Math.min(cell.height, cell.width / 10));
  const before = rows.toSorted((a, b) => (b.score - b.gained) - (a.score - a.gained));
  const spot = (at: number): string =>
    translation(grid, Math.floor(at / grid.rows), at % grid.rows);
  const placed = (at: number, from: number = at) => (
    { ...sized(grid), transform: spot(at), "--from": spot(Math.min(from, cells - 1)) }
  );
  return (
    <ol class="tv-grid tv-standings" style={{ ...sized(area), fontSize: rem(fontOf(grid)) }}>
      {shown.map((row, at) => (
        <li key={row.name} style={placed(at, moving ? before.indexOf(row) : at)}>
          <Row {...{ row, grid, moving }} best={rows[0].score} />
        </li>
      ))}
      {rest.length > 0 && (
        <li style={placed(shown.length)}>
          and {rest.length} more, up to {grouped(rest[0].score)}
        </li>
      )}
    </ol>
  );
}

function fontOf({ width, height }: Grid): number {
  return Math.max(1, Math.min(height * 0.5, width / 20));
}

type RowProps = { row: StandingsRow; grid: Grid; moving: boolean; best: number };

function Row({ row: { name, place, score, gained }, grid, moving, best }: RowProps): VNode {
  const background = colourOf(useTable().table, name);
  const font = fontOf(grid);
  const bar = { "--share": score / (best || 1), "--before": (score - gained) / (best || 1) };
  const room = grid.width - GAP - font * (moving ? 9 : 6);
  return (
    <>
      <i style={{ ...bar, background }} />
      <span style={{ background }}>{place}</span>
      <b translate={false} style={fontFor(name, room, font * 1.15)}>{name}</b>
      {moving && gained > 0 && <em>+{gained}</em>}
      <strong>{grouped(score)}</strong>
    </>
  );
}

export function Teams({ teams }: Pick<StandingsMessage, "teams">): VNode | null {
  const { table } = useTable();
  if (teams.length === 0) return null;
  return (
    <ol class="tv-teams" aria-label="Teams" style={{ "--teams": teams.length }}>
      {teams.map(({ name, place, score }) => (
        <li key={name} data-place={place} style={{ background: teamColour(table, name) }}>
          {ordinal(place)} <b>{name}</b> {grouped(score)}
        </li>
      ))}
    </ol>
  );
}
