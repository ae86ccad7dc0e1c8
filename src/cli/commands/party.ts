import { parseOptions } from "../../core/options.ts";
import { PARTY_OPTIONS } from "../../core/shared_options.ts";
import type { Context } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { givenFlags } from "../option_flags.ts";
import { play } from "./play.ts";

export function party(context: Context): Promise<void> {
  const given = givenFlags(PARTY_OPTIONS, context.flags);
  const options = orUsageError(parseOptions(PARTY_OPTIONS, given));
  return play(context, { game: context.games.abouts[0].id, options, series: "party" });
}
