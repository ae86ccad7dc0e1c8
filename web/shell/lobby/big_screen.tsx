import type { VNode } from "preact";
import { useTable } from "../context.ts";

/** The new tab finds the table's password where this one keeps it. */
export function BigScreenLink(): VNode | null {
  if (!useTable().you.invitation) return null;
  return <a class="button" href="/?screen" target="_blank" rel="noopener">Open the big screen</a>;
}
