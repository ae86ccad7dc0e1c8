// A level of the descent, drawn whole, with a button over each place that can be reached.
import type { VNode } from "preact";
import {
  COLUMN_LETTERS,
  frontier,
  heardOf,
  twoStepsFrom,
} from "../../../src/games/dungeon/descent/places.ts";
import { describePlace } from "../../../src/games/dungeon/descent/reading.ts";
import { positionOf } from "../../../src/games/dungeon/grid.ts";
import type { DescentView, Place } from "../../../src/games/dungeon/view_types.ts";
import { keepFocus } from "../use_keys.ts";
import { Paints, Sprite } from "./art.tsx";
import { CELL, pointOf } from "./geometry.ts";
import { Action, Rock } from "./map.tsx";
import { Loot } from "./spot.tsx";

/** The room for the rows' numbers and the columns' letters, as a share of a place. */
const MARGIN = 0.4;
const SIGNS = { safe: "✓", suspect: "!" };

type Props = { view: DescentView; cursor: number | null; tap: ((at: number) => void) | null };

export function Level({ view, cursor, tap }: Props): VNode {
  const { rows, columns } = view.grid;
  const [known, edge] = [Object.keys(view.places).map(Number), frontier(view)];
  const corner = -CELL * (0.5 + MARGIN);
  const [across, down] = [columns + MARGIN, rows + MARGIN];
  const reach = view.places[view.at].smell && !view.fate ? twoStepsFrom(view, view.at) : [];
  return (
    <div class="level" style={{ "--across": across, "--down": down }}>
      <svg viewBox={`${corner} ${corner} ${across * CELL} ${down * CELL}`} aria-hidden="true">
        <Paints />
        <Rock view={view} shown={known} detailed />
        <Rulers view={view} />
        {heardOf(view).map((at) => (
          <Unknown key={at} view={view} at={at} smelt={reach.includes(at)} />
        ))}
        {view.hoard !== null && !view.map && <Hoard view={view} at={view.hoard} />}
        {known.map((at) => <Contents key={at} view={view} at={at} />)}
        <Action view={view} />
        {known.map((at) => <Clues key={at} view={view} at={at} />)}
        <Rings view={view} cursor={cursor} />
      </svg>
      {tap && [...known, ...edge].map((at) => <Target key={at} view={view} at={at} tap={tap} />)}
    </div>
  );
}

type At = { view: DescentView; at: number };

function centred({ view, at }: At): { transform: string } {
  return { transform: `translate(${pointOf(view.grid, at)})` };
}

function Rulers({ view: { grid } }: { view: DescentView }): VNode {
  const letters = [...COLUMN_LETTERS.slice(0, grid.columns)];
  const rows = [...Array(grid.rows).keys()];
  return (
    <g class="rulers">
      {letters.map((letter, col) => <text key={letter} x={col * CELL} y="-58">{letter}</text>)}
      {rows.map((row) => <text key={row} x="-70" y={row * CELL + 10}>{row + 1}</text>)}
    </g>
  );
}

function Hoard(props: At): VNode {
  return (
    <g {...centred(props)}>
      <circle r="44" fill="url(#day)" opacity=".3" />
      <Sprite name="diamond" x={36} y={16} size={2} />
      <Sprite name="ruby" x={26} y={32} size={2} />
    </g>
  );
}

/** A place is `smelt` when it lies two steps from a smell where the player stands. */
function Unknown({ smelt, ...props }: At & { smelt: boolean }): VNode {
  const { view: { struck, marks, probes }, at } = props;
  const sign = probes[at] ? "○" : marks[at] ? SIGNS[marks[at]] : "?";
  return (
    <g
      {...centred(props)}
      class={`unknown ${struck[at] ?? marks[at] ?? ""} ${smelt ? "smelt" : ""}`}
    >
      <circle r="33" />
      {struck[at]
        ? <Sprite name={struck[at] === "dead" ? "bones" : "otyugh"} size={1.2} />
        : <text y="16">{sign}</text>}
    </g>
  );
}

function Contents(props: At): VNode {
  const place = props.view.places[props.at];
  const { otyugh, pit } = place;
  return (
    <g {...centred(props)} class={otyugh}>
      {pit && <Sprite name="pit" size={1.2} />}
      {otyugh === "dead" && <Sprite name="bones" y={6} size={0.8} />}
      {props.at === props.view.stairsAt && <Sprite name="stairs" size={1.3} />}
      <Loot {...place} />
      {otyugh && otyugh !== "dead" && <Sprite name="otyugh" size={1.15} />}
    </g>
  );
}

/**
 * They stand in the middle of their place, unless something there must be seen. Then they take
 * its corners, where they hide no passage.
 */
function Clues(props: At): VNode {
  const { view, at } = props;
  const { smell, draft, otyugh } = view.places[at];
  const isTaken = at === view.at || at === view.stairsAt || (otyugh && otyugh !== "dead");
  const kinds = [smell, draft && "draft" as const].flatMap((kind) => kind ?? []);
  const spot = (nth: number): number[] =>
    isTaken ? [68 * nth - 34, -32] : [(2 * nth + 1 - kinds.length) * 20, 0];
  return (
    <g {...centred(props)}>
      {kinds.map((kind, nth) => (
        <g key={kind} transform={`translate(${spot(nth)})`}>
          <Clue kind={kind} />
        </g>
      ))}
    </g>
  );
}

/** Each has a shape of its own, which can be told at a phone's size and without colour. */
export function Clue({ kind }: { kind: NonNullable<Place["smell"]> | "draft" }): VNode {
  const wave = (y: number): string => `M-12 ${y}q6-9 12 0t12 0`;
  const lines = { faint: wave(0), strong: wave(-6) + wave(6), draft: "M-9-9l8 9-8 9M3-9l8 9-8 9" };
  return (
    <g class={`clue is-${kind}`}>
      <rect x="-20" y="-20" width="40" height="40" rx={kind === "strong" ? 7 : 20} />
      <path d={lines[kind]} />
    </g>
  );
}

function Rings({ view, cursor }: Omit<Props, "tap">): VNode {
  const { clues = [], way = null } = view.explanation ?? {};
  const ring = (at: number | null, kind: string): VNode | false =>
    at !== null && (
      <circle key={kind + at} class={`ring ${kind}`} r="47" {...centred({ view, at })} />
    );
  return <>{clues.map((at) => ring(at, "witness"))}{ring(way, "way")}{ring(cursor, "chosen")}</>;
}

function Target({ view, at, tap }: At & { tap: (at: number) => void }): VNode {
  const { row, col } = positionOf(view.grid, at);
  return (
    <button
      type="button"
      aria-label={describePlace(view, at)}
      style={{ "--x": col + MARGIN, "--y": row + MARGIN }}
      onClick={() => tap(at)}
      onMouseDown={keepFocus}
    />
  );
}
