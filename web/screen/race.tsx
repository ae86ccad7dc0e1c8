import type { VNode } from "preact";
import { RACERS } from "../boards/catalog.ts";
import { PLAIN_RACER, type Racer } from "../boards/racer.tsx";
import { useTable } from "../shell/context.ts";
import { RacerCard, type Runner, runnersOf } from "../shell/match/racer_card.tsx";
import {
  bestGrid,
  fontFor,
  GAP,
  type Grid,
  MOST_NAMED,
  rem,
  type Size,
  sized,
  STAGE_WIDTH,
  translation,
} from "./layout.ts";
import { useTune } from "./sound.ts";

const LEADERS = 20;
/** More than this, moving all the time, would tire both the eye and a television's processor. */
const MOST_BOBBING = 12;
const PACK_HEIGHT = 7;
const PROGRESS_HEIGHT = 0.4;

/** People keep their places on the screen, to be found again. A crowd and a result are ranked. */
export function Race({ height }: { height: number }): VNode {
  const known = useTable();
  const { game, placings } = known.state;
  const racer = RACERS[game] ?? PLAIN_RACER;
  const runners = runnersOf(known);
  const isCrowd = runners.length > MOST_NAMED;
  if (isCrowd && !placings) runners.sort((a, b) => b.progress - a.progress);
  const shown = isCrowd ? runners.slice(0, LEADERS) : runners;
  const area = { width: STAGE_WIDTH, height: height - (isCrowd ? PACK_HEIGHT : 0) };
  const grid = bestGrid(shown.length, area, (cell) => meritOf(cell, racer));
  useTune("finish", runners.filter(({ finished }) => finished).length);
  // Cards keep their order in the document, since one that is moved there does not glide.
  const cards = shown.map((runner, at) => ({ runner, at })).sort((a, b) =>
    a.runner.seat - b.runner.seat
  );
  return (
    <>
      <ul class={`tv-grid ${shown.length > MOST_BOBBING ? "" : "tv-lively"}`} style={sized(area)}>
        {cards.map((card) => <Card key={card.runner.seat} {...card} grid={grid} />)}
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

function Card({ runner, at, grid }: { runner: Runner; at: number; grid: Grid }): VNode {
  const name = useTable().state.players[runner.seat];
  const { width, height } = pictureIn(grid);
  const style = {
    ...sized(grid),
    ...fontFor(name, width - GAP, nameHeight(grid) * 0.64),
    "--badge": rem(Math.max(1, height / 9)),
    transform: translation(grid, at % grid.columns, Math.floor(at / grid.columns)),
  };
  return <RacerCard runner={runner} width={100 * width / height} style={style} />;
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
