import type { VNode } from "preact";

export function Dictionaries(): VNode | null {
  return null;
}
