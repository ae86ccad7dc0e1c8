import type { VNode } from "preact";
import type { Lane } from "../../src/core/game.ts";
import { percent } from "../../src/core/text/wording.ts";
import { RACERS } from "../boards/catalog.ts";
import { PLAIN_RACER, type Racer } from "../boards/racer.tsx";
import { useTable } from "../shell/context.ts";
import { bestGrid, fontFor, GAP, type Grid, MOST_NAMED, rem, sized } from "./layout.ts";
import { type Size, STAGE_WIDTH, translation } from "./layout.ts";
import { colourOf } from "./parts.tsx";
import { useTune } from "./sound.ts";

type Runner = Lane & { readonly seat: number; readonly place?: number };

const LEADERS = 20;
/** More than this, moving all the time, would tire both the eye and a television's processor. */
const MOST_BOBBING = 12;
const PACK_HEIGHT = 7;
const PROGRESS_HEIGHT = 0.4;

/** People keep their places on the screen, to be found again. A crowd and a result are ranked. */
export function Race({ lanes, height }: { lanes: readonly Lane[]; height: number }): VNode {
  const { game, placings } = useTable().state;
  const racer = RACERS[game] ?? PLAIN_RACER;
  const isCrowd = lanes.length > MOST_NAMED;
  const runners: Runner[] = placings?.map(({ seat, place }) => ({ ...lanes[seat], seat, place })) ??
    lanes.map((lane, seat) => ({ ...lane, seat }));
  if (isCrowd && !placings) runners.sort((a, b) => b.progress - a.progress);
  const shown = isCrowd ? runners.slice(0, LEADERS) : runners;
  const area = { width: STAGE_WIDTH, height: height - (isCrowd ? PACK_HEIGHT : 0) };
  const grid = bestGrid(shown.length, area, (cell) => meritOf(cell, racer));
  useTune("finish", lanes.filter(({ finished }) => finished).length);
  // Cards keep their order in the document, since one that is moved there does not glide.
  const cards = shown.map((runner, at) => ({ runner, at })).sort((a, b) =>
    a.runner.seat - b.runner.seat
  );
  return (
    <>
      <ul class={`tv-grid ${shown.length > MOST_BOBBING ? "" : "tv-lively"}`} style={sized(area)}>
        {cards.map((card) => <Card key={card.runner.seat} {...card} {...{ grid, racer }} />)}
      </ul>
      {isCrowd && <Pack runners={runners.slice(LEADERS)} />}
    </>
  );
}

/** A narrow card has two lines for its name. */
function nameHeight({ width, height }: Size): number {
  return Math.max(width < 24 ? 2.3 : 1.8, Math.min(4.5, 1.4 + height / 8));
}

function pictureIn(cell: Size): Size {
  return { width: cell.width, height: cell.height - nameHeight(cell) - PROGRESS_HEIGHT };
}

function meritOf(cell: Size, { shape }: Racer): number {
  const { width, height } = pictureIn(cell);
  return Math.min(width / shape, height);
}

type CardProps = { runner: Runner; at: number; grid: Grid; racer: Racer };

function Card({ runner, at, grid, racer: { Draw } }: CardProps): VNode {
  const { state: { players, turn, view }, table } = useTable();
  const { seat, finished, progress, place, glance = null } = runner;
  const name = players[seat];
  const picture = pictureIn(grid);
  const width = 100 * picture.width / picture.height;
  const transform = translation(grid, at % grid.columns, Math.floor(at / grid.columns));
  const mood = finished ? "tv-finished" : turn.includes(seat) ? "" : "tv-out";
  const font = fontFor(name, grid.width - GAP, nameHeight(grid) * 0.64);
  return (
    <li class={`tv-card ${mood}`} style={{ ...sized(grid), transform }}>
      <b translate={false} style={{ ...font, background: colourOf(table, name) }}>{name}</b>
      <svg
        viewBox={`0 0 ${width} 100`}
        style={sized(picture)}
        role="img"
        aria-label={percent(progress)}
      >
        <Draw {...{ ...runner, glance, view, width }} />
      </svg>
      <i style={{ transform: `scaleX(${progress})` }} />
      {finished && (
        <em style={{ fontSize: rem(Math.max(1, picture.height / 9)) }}>{place ?? "✓"}</em>
      )}
    </li>
  );
}

/** Everyone behind the leaders, as a bar each. */
function Pack({ runners }: { runners: readonly Runner[] }): VNode {
  const finished = runners.filter((runner) => runner.finished).length;
  return (
    <div class="tv-pack">
      <p>
        <b>and {runners.length} more</b> {finished > 0 && `${finished} of them finished`}
      </p>
      {runners.map(({ progress, finished }, at) => (
        <i key={at} class={finished ? "tv-finished" : ""} style={{ "--share": progress }} />
      ))}
    </div>
  );
}
