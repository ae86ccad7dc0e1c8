// Says which setting stands in the way of a dungeon, and what would work.
import type { Random } from "../../../../core/random.ts";
import { DONE, type Refusal, refuse, type Result } from "../../../../core/result.ts";
import { count } from "../../../../core/text/wording.ts";
import { carve, mostInterconnectivity, type Shape } from "./maze.ts";
import { chooseRoute, LEAST_STEPS, type Misfit } from "./stock.ts";

const SAMPLE_MAZES = 20;
const FAR_ENOUGH = `a start and an end ${LEAST_STEPS} steps apart`;

/** What is plainly impossible. It names as the most only a value that would itself be dealt. */
export function checkShape(shape: Shape, random: Random): Result<void> {
  if (shape.rows * shape.columns <= LEAST_STEPS) return tooSmall(shape);
  const most = mostInterconnectivity(shape);
  if (shape.interconnectivity <= most) return DONE;
  const fullest = { ...shape, interconnectivity: most };
  if (!chooseRoute(shape, carve(fullest, random), random, true)) {
    return tooConnected(fullest, random);
  }
  const wrapping = shape.wrap ? "with" : "without";
  return refuse(
    `Interconnectivity (--interconnectivity) can be at most ${most} in ${sizeOf(shape)} ` +
      `${wrapping} wrapping. Lower it, or add rows or columns.`,
  );
}

/** Blames the last stage that any attempt reached, and offers what half of those had room for. */
export function explainMisfits(shape: Shape, misfits: readonly Misfit[], random: Random): Refusal {
  const { caves, floor, arrows } = Object.groupBy(misfits, ({ lacks }) => lacks);
  const tooMany = (what: string, why: string, most: number): Refusal =>
    refuse(
      `Too many ${what}: no layout of ${sizeOf(shape)} was found ${why}. ` +
        `Try ${most}${most > 1 ? " or fewer" : ""}, or add rows or columns.`,
    );
  if (arrows) {
    const most = Math.ceil(usualRoom(arrows) / 4);
    return tooMany("Otyughs (--monsters)", "with the arrows to get past them", most);
  }
  if (floor) return tooMany("pits (--pits)", "that leaves a way past them", usualRoom(floor));
  if (!caves) return tooConnected(shape, random);
  const room = usualRoom(caves);
  const why = `with a cave for each (it has about ${count(room + 1, "cave")})`;
  return tooMany("Otyughs (--monsters)", why, Math.ceil(room / 2));
}

function usualRoom(misfits: readonly Misfit[]): number {
  return misfits.map(({ room }) => room).sort((a, b) => a - b)[misfits.length >> 1];
}

/** Only a grid of a few dozen places can be too well connected, so trying each value is quick. */
function tooConnected(shape: Shape, random: Random): Refusal {
  const oftenWorks = (interconnectivity: number): boolean =>
    Array.from({ length: SAMPLE_MAZES }, () => carve({ ...shape, interconnectivity }, random))
      .filter((maze) => chooseRoute(shape, maze, random, true)).length >= SAMPLE_MAZES / 4;
  const most = [...Array(shape.interconnectivity).keys()].findLast(oftenWorks);
  if (most === undefined) return tooSmall(shape);
  const why = `no layout of ${sizeOf(shape)} was found with ${FAR_ENOUGH}`;
  const advice = `Try ${most}${most > 0 ? " or less" : ""}, or add rows or columns.`;
  return refuse(`Interconnectivity (--interconnectivity) is too high: ${why}. ${advice}`);
}

function tooSmall(shape: Shape): Refusal {
  return refuse(
    `Too few rows and columns (--rows, --columns): ${sizeOf(shape)} has no room for ` +
      `${FAR_ENOUGH}. Try 5 rows and 5 columns.`,
  );
}

function sizeOf({ rows, columns }: Shape): string {
  return `the ${rows}×${columns} grid`;
}
