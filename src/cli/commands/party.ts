import { Command } from "commander";
import { parseOptions } from "../../core/options.ts";
import { PARTY_OPTIONS } from "../../core/shared_options.ts";
import type { ContextOf } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { tableFlags } from "../flags.ts";
import { examplesText, formatFlags, givenFlags } from "./game.ts";
import { play } from "./play.ts";

const EXAMPLES = [
  ["--host", "about twenty minutes, for everyone on the network"],
  ["--host --rounds 6 --teams 2", "a shorter one, in teams"],
] as const;

export function partyCommand(contextOf: ContextOf): Command {
  const command = new Command("party").description("Short rounds of every game, with standings")
    .helpGroup("Games:").addHelpText("after", examplesText(EXAMPLES, "party"));
  for (const flag of [...formatFlags(PARTY_OPTIONS), ...tableFlags()]) command.addOption(flag);
  return command.action(() => {
    const context = contextOf(command);
    const options = orUsageError(
      parseOptions(PARTY_OPTIONS, givenFlags(PARTY_OPTIONS, command.opts())),
    );
    return play(context, { game: context.games.abouts[0].id, options, series: "party" });
  });
}
