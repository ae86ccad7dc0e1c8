import { useState } from "preact/hooks";
import { type Aiming, readKey } from "../../../src/games/dungeon/controls.ts";
import { type Direction, DIRECTIONS, type Position } from "../../../src/games/dungeon/grid.ts";
import { isPerilous } from "../../../src/games/dungeon/reading.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import type { BoardProps } from "../board.ts";
import { useKeys } from "../use_keys.ts";
import { useCamera } from "./use_camera.ts";

export const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};

export type Controls = {
  readonly aiming: Aiming;
  /** The middle of a close-up. Null shows the whole dungeon. */
  readonly focus: Position | null;
  /** The exits that can be taken, or after the end the ways that the close-up can scroll. */
  readonly ways: readonly Direction[];
  /** Every button stands for a key. Gives whether the key meant anything. */
  readonly press: (key: string) => boolean;
};

export function useControls(props: BoardProps<DungeonView>): Controls {
  const { view, canMove, move } = props;
  const [aiming, aim] = useState<Aiming>(null);
  const { focus, roaming, steer } = useCamera(props);
  const press = (key: string): boolean => {
    const reading = canMove ? readKey(aiming, key) : null;
    if (!reading) return steer(key);
    aim(reading.aiming);
    if (reading.command) move(reading.command);
    return true;
  };
  // An arrow key that is held down stops at the first sign of danger.
  const wary = canMove && isPerilous(view);
  useKeys((key, { repeat }) =>
    key in ARROW_KEYS ? (repeat && wary) || press(ARROW_KEYS[key]) : press(key.toLowerCase())
  );
  const ways = canMove ? view.here.exits : roaming ? DIRECTIONS : [];
  // A shot is aimed at an exit, and only the close-up has those.
  const drawn = canMove ? aiming : null;
  return { aiming: drawn, focus: drawn ? view.here : focus, ways, press };
}
