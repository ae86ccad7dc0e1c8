import type { Command } from "commander";
import type { ContextOf } from "./context.ts";

/** `dict` and `words`. */
export function wordCommands(_contextOf: ContextOf): Command[] {
  return [];
}
