import type { Questioner } from "../terminal/questioner.ts";
import type { Context } from "./context.ts";

/** Returns when the user goes back to the main menu. */
export function dictionaryMenu(_context: Context, _questioner: Questioner): Promise<void> {
  return Promise.resolve();
}
