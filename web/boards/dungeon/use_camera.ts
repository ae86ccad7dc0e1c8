import { useEffect, useState } from "preact/hooks";
import { type Direction, neighbour, OFFSETS } from "../../../src/games/dungeon/grid.ts";
import { type Position, positionOf } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import type { BoardProps } from "../board.ts";

/** The ending is seen close up for this long, before the whole map. */
const LAST_MOMENT_MS = 1500;

type Camera = {
  readonly focus: Position | null;
  /** After the end, a close-up is free to leave the player. */
  readonly roaming: boolean;
  readonly steer: (key: string) => boolean;
};

export function useCamera({ view, over }: BoardProps<DungeonView>): Camera {
  const [whole, showWhole] = useState(over);
  const [centre, centreOn] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      showWhole(over);
      centreOn(over ? view.at : null);
    }, over ? LAST_MOMENT_MS : 0);
    return () => clearTimeout(timer);
  }, [over]);
  const roaming = centre !== null && !whole;
  const steer = (key: string): boolean => {
    if (key === "m") showWhole(!whole);
    else if (roaming && key in OFFSETS) centreOn(neighbour(view.grid, centre, key as Direction));
    else return false;
    return true;
  };
  return { focus: whole ? null : positionOf(view.grid, centre ?? view.at), roaming, steer };
}
