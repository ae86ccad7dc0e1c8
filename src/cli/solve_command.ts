import { Command } from "commander";
import type { ContextOf } from "./context.ts";

export function solveCommand(_contextOf: ContextOf): Command {
  return new Command("solve");
}
