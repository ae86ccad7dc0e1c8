import { useEffect, useState } from "preact/hooks";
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

/** The ending is seen close up for this long, before the whole map. */
const LAST_MOMENT_MS = 1500;

export type Controls = {
  readonly aiming: Aiming;
  /** The middle of a close-up. Null shows the whole dungeon. */
  readonly focus: Position | null;
  /** Every button stands for a key. Gives whether the key meant anything. */
  readonly press: (key: string) => boolean;
};

export function useControls({ view, canMove, over, move }: BoardProps<DungeonView>): Controls {
  const [aiming, aim] = useState<Aiming>(null);
  const [whole, showWhole] = useState(over);
  const [wandered, wander] = useState<number | null>(null);
  const focus = positionOf(view.grid, over ? wandered ?? view.at : view.at);
  useEffect(() => {
    const timer = setTimeout(() => over && showWhole(true), LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const press = (key: string): boolean => {
    const reading = canMove ? readKey(aiming, key) : null;
    const pan = over && !whole && OFFSETS[key as Direction];
    if (key === "m") showWhole(!whole);
    if (pan) wander(placeAt(view.grid, focus.row + pan[1], focus.col + pan[0]));
    if (reading) aim(reading.aiming);
    if (reading?.command) move(reading.command);
    return key === "m" || !!pan || !!reading;
  };
  useKeys((key) => press(ARROW_KEYS[key] ?? key.toLowerCase()));
  return { aiming: canMove ? aiming : null, focus: whole ? null : focus, press };
}
