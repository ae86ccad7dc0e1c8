// The map. It is drawn where it lies in the world, and slides so that the player stays in the middle.
import type { VNode } from "preact";
import { type Draft, LETTERS } from "../../../src/games/frostline/controls.ts";
import { DIRECTIONS, type Hex, latitude } from "../../../src/games/frostline/hex.ts";
import type { FrostlineView, Offer } from "../../../src/games/frostline/view_types.ts";
import { type Cell, cellsOf, groundOf } from "../../../src/games/frostline/window.ts";
import { HEX, Picture } from "./art.tsx";

type Tap = (hex: Hex) => void;

const [COLUMN, ROW] = [30, 34];

function placed(hex: Hex, sign: number = 1): { transform: string } {
  return { transform: `translate(${sign * COLUMN * hex.q}px, ${-sign * ROW * latitude(hex)}px)` };
}

export function Land({ view, draft, tap }: { view: FrostlineView; draft: Draft; tap: Tap }): VNode {
  const { at, frost, beacon, marks, offers } = view;
  const cells = cellsOf(view).sort((a, b) => latitude(b) - latitude(a));
  const aimed = offers.filter(({ command, direction, barred }) =>
    !barred && direction && command.match(draft.verb ?? /^(stride )?\w+$/)
  );
  return (
    <svg viewBox="-135 -205 270 420" role="img" aria-label="The map">
      <g class="glide" style={placed(at, -1)}>
        <Fog at={at} />
        <g class="far" style={placed(beacon.at)}>
          <circle r="17" class="glow" />
          <Picture of="beacon" />
        </g>
        {cells.map((cell) => <Tile key={`${cell.q},${cell.r}`} cell={cell} tap={tap} />)}
        {frost && <Frost at={at} row={frost.row} />}
        {marks.map((hex, key) => <path key={key} class="mark" d={HEX} style={placed(hex)} />)}
        {aimed.map((offer) => <Exit key={offer.command} {...offer} />)}
        {draft.cursor && <path class="cursor" d={HEX} style={placed(draft.cursor)} />}
        <Player {...view} />
      </g>
    </svg>
  );
}

function Player({ at, beacon, escorting, ending }: FrostlineView): VNode {
  return (
    <g class="glide" style={placed(at)}>
      <circle r="13" class="glow" />
      {!ending && (
        <path class="needle" d="M0-27l5 10-5-2-5 2z" transform={`rotate(${beacon.degrees})`} />
      )}
      <g transform="translate(10 3)scale(.7)">{escorting && <Picture of="traveller" />}</g>
      <g key={at.q + "," + at.r} class="hop">
        <Picture of="you" />
      </g>
    </g>
  );
}

/** Tone and facing vary with the place, so that like hexes do not look stamped. */
function Tile({ cell, tap }: { cell: Cell; tap: Tap }): VNode {
  const { land, thing, frozen, inSight, q, r } = cell;
  return (
    <g
      class={`hex ${land} ${frozen ? "frozen" : ""} ${inSight ? "" : "far"}`}
      style={placed(cell)}
      onClick={() => tap(cell)}
    >
      <path class="side" d={HEX} />
      <path class="top" d={HEX} opacity={1 - (q * q * 7 + r * r * 3 + q * r & 3) / 12} />
      <g transform={`scale(${q + r & 1 ? -1 : 1} 1)`} opacity={thing ? 0.45 : 1}>
        <Picture of={groundOf(cell)} />
      </g>
      {(thing === "beacon" || thing === "blaze") && <circle r="17" class="glow" />}
      {thing && <Picture of={thing} />}
      <g class="flame">{thing === "blaze" && <Picture of="fire" />}</g>
    </g>
  );
}

/** The empty places of the board. */
function Fog({ at }: { at: Hex }): VNode {
  return (
    <>
      <pattern id="fog" width={2 * COLUMN} height={ROW} patternUnits="userSpaceOnUse">
        <path class="fog" d="M0 17h10l10-17h20l10 17h10M10 17l10 17h20l10-17" />
      </pattern>
      <circle r="999" cx={COLUMN * at.q} cy={-ROW * latitude(at)} fill="url(#fog)" />
    </>
  );
}

/** Banks of snow cloud along the edge of the frost. */
function Frost({ at, row }: { at: Hex; row: number }): VNode {
  const billows = "q15-22 30-6 18-14 30 6".repeat(30);
  const bank = <path d={`M${(at.q >> 1) * 2 * COLUMN - 900} 0${billows}v600h-1800z`} />;
  return <g class="frost glide" style={placed({ q: 0, r: -row })}>{bank}{bank}{bank}</g>;
}

/** The key for a move, and what the move costs: health, or a dot for each turn. */
function Exit({ at, label, direction, turns, health }: Offer): VNode {
  const key = label !== "Stride" && direction && LETTERS[DIRECTIONS.indexOf(direction)];
  return (
    <g class={`exit ${label} ${health < 0 ? "hurts" : ""}`} style={placed(at)}>
      <path d={HEX} />
      <text y="14">
        <tspan>{key && `${key.toUpperCase()} `}</tspan>
        {health < 0 ? `${health}♥` : turns > 1 && "•".repeat(turns)}
      </text>
    </g>
  );
}
