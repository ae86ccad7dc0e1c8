import type { VNode } from "preact";
import type { Facts } from "../../src/games/shared/entries.ts";

/** It is not translated, since the clue to a foreign word would then be the word. */
export function Clue({ clue }: Facts): VNode | null {
  return clue ? <p class="clue" dir="auto" translate={false} tabIndex={0}>{clue}</p> : null;
}
