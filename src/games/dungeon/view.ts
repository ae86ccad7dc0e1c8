import { remembered } from "../../core/lazy.ts";
import { isTunnel, positionOf, waysOf } from "./grid.ts";
import { killsOf, scoreOf } from "./rules/outcome.ts";
import { gemCount } from "./reading.ts";
import type { Dungeon, DungeonState } from "./rules/state.ts";
import type { DungeonView, Place, RevealedMap } from "./view_types.ts";

type Shown = Omit<DungeonState, "settings">;

/** A spectator sees just what the player sees. The verdict reads it too, and a whole map is large. */
export const view = remembered((state: Shown): DungeonView => {
  const seen = waitingView(state);
  return seen.fate ? { ...seen, places: everyPlace(state), map: reveal(state.dungeon) } : seen;
});

/** Without the map, which a racer who is done must not have while others play on. */
export function waitingView(state: Shown): DungeonView {
  const { progress } = state;
  const { grid, at, fate } = progress;
  const { exits, smell = "none", draft = false } = progress.places[at];
  const kind = isTunnel(exits) ? "tunnel" : "cave";
  return {
    here: { ...positionOf(grid, at), kind, exits: waysOf(exits), smell, draft },
    grid,
    at,
    arrows: progress.arrows,
    gems: progress.gems,
    kills: killsOf(progress),
    score: scoreOf(progress),
    fair: state.fair,
    promise: promiseOf(state),
    silentPits: progress.silentPits,
    places: progress.places,
    probes: progress.probes,
    turn: state.turn,
    log: state.log,
    shot: state.shot,
    fate,
    map: null,
  };
}

function promiseOf({ fair, dungeon }: Shown): string {
  if (dungeon.classic) return "Classic rules: no drafts, and you may need luck.";
  return fair
    ? "This dungeon can be won without a guess."
    : "This dungeon can be won, but it may need a guess.";
}

function everyPlace({ dungeon, progress: { places, hurt } }: Shown): Record<number, Place> {
  return Object.fromEntries(dungeon.cells.map((cell, at) => [
    at,
    places[at] ?? { unseen: true, ...cell, ...hurt[at] && { otyugh: hurt[at] } },
  ]));
}

function reveal({ grid, start, end, cells }: Dungeon): RevealedMap {
  return {
    start: positionOf(grid, start),
    end: positionOf(grid, end),
    cells: cells.map(({ exits, otyugh, pit = false, gems, arrows = 0 }, at) => ({
      ...positionOf(grid, at),
      exits: waysOf(exits),
      otyugh: otyugh !== undefined,
      pit,
      treasure: gems ? gemCount(gems) : 0,
      arrows,
    })),
  };
}
