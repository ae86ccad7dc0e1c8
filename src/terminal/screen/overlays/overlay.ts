import type { Hint, Key, Size } from "../../../core/screen/presenter.ts";
import type { Line } from "../../../core/screen/styled.ts";

/** Something drawn in place of the match, which takes the keys while it is open. */
export interface Overlay {
  readonly keys: readonly Hint[];
  /** Gives what is open afterwards: itself, another, or nothing. */
  press(key: Key): Overlay | null;
  draw(size: Size): Line[];
}

/** Moves a cursor through `length` rows, round the ends. */
export function stepped(cursor: number, key: Key, length: number): number {
  const step = key === "up" ? -1 : key === "down" || key === "tab" ? 1 : 0;
  return (cursor + step + length) % length;
}
