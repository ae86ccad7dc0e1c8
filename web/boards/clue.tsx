import type { VNode } from "preact";
import type { Facts } from "../../src/games/shared/entries.ts";

/** It is not translated, since the clue to a foreign word would then be the word. */
export function Clue({ clue }: Facts): VNode | null {
  const size = clue?.[55] ? "clue long" : "clue";
  return clue ? <p class={size} dir="auto" translate={false} tabIndex={0}>{clue}</p> : null;
}
