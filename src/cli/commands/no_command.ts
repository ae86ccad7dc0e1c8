import { defaultsOf } from "../../core/options.ts";
import type { Context } from "../context.ts";
import { UsageError } from "../failure.ts";
import { givenFlags, typedPreferences } from "../option_flags.ts";
import { play } from "./play.ts";

/** With no game named, a table opens on the first one, and the owner picks from there. */
export async function noCommand(context: Context): Promise<void> {
  const preferences = typedPreferences(context);
  const { host, web, join } = context.flags;
  const [about] = context.games.abouts;
  const options = { ...defaultsOf(about.options), ...givenFlags(about.options, preferences) };
  if (host || web || join) return await play(context, { game: about.id, options });
  if (context.mode === "json") {
    throw new UsageError("--json never prompts. Name a game, as in: parlor wordle --json");
  }
  await (await import("../menus/home.ts")).menu(context);
}
