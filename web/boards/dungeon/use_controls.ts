import { useState } from "preact/hooks";
import { type Aiming, readKey } from "../../../src/games/dungeon/controls.ts";
import { type Direction, OFFSETS, type Position } from "../../../src/games/dungeon/grid.ts";
import { placeAt, positionOf } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import type { BoardProps } from "../board.ts";
import { useKeys } from "../use_keys.ts";

const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};

export type Controls = {
  readonly aiming: Aiming;
  /** The middle of a close-up. Null shows the whole dungeon. */
  readonly focus: Position | null;
  /** Every button stands for a key. Gives whether the key meant anything. */
  readonly press: (key: string) => boolean;
};

export function useControls({ view, canMove, over, move }: BoardProps<DungeonView>): Controls {
  const [aiming, aim] = useState<Aiming>(null);
  // The map is close up during play and whole at the end, until the player says otherwise.
  const [chosen, choose] = useState({ over, whole: over, centre: view.at });
  const camera = chosen.over === over ? chosen : { over, whole: over, centre: view.at };
  const focus = over ? positionOf(view.grid, camera.centre) : view.here;
  const press = (key: string): boolean => {
    const reading = canMove && readKey(view, aiming, key);
    if (key === "m") choose({ ...camera, whole: !camera.whole });
    else if (over && !camera.whole && key in OFFSETS) {
      const [across, down] = OFFSETS[key as Direction];
      choose({ ...camera, centre: placeAt(view.grid, focus.row + down, focus.col + across) });
    } else if (!reading) return false;
    if (reading) aim(reading.aiming);
    if (reading && reading.command) move(reading.command);
    return true;
  };
  useKeys((key) => press(ARROW_KEYS[key] ?? key.toLowerCase()));
  return { aiming: canMove ? aiming : null, focus: camera.whole ? null : focus, press };
}
