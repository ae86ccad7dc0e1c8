// Asks for the options of a game or a party, and opens its table.
import type { About } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import type { Plan } from "../../protocol/messages.ts";
import { checkPlan } from "../../table/dealing.ts";
import { party, type Playable, withFormat } from "../../terminal/formats.ts";
import { print } from "../../terminal/io/output.ts";
import type { Questioner } from "../../terminal/io/questioner.ts";
import { play, SEATS_TO_CHECK } from "../commands/play.ts";
import type { Context } from "../context.ts";
import { servicesFor } from "../services.ts";
import { askOptions } from "./options.ts";

export function setUpGame(context: Context, questioner: Questioner, about: About): Promise<void> {
  const game = withFormat(servicesFor(context, null).withChoices(about), !!context.flags.host);
  return setUp(context, questioner, game, { game: about.id });
}

export function setUpParty(context: Context, questioner: Questioner): Promise<void> {
  const game = context.games.abouts[0].id;
  return setUp(context, questioner, party(!!context.flags.host), { game, series: "party" });
}

/** Options that cannot be played are explained, and asked for again. */
async function setUp(
  context: Context,
  questioner: Questioner,
  playable: Playable,
  kind: Omit<Plan, "options">,
  earlier?: Options,
): Promise<void> {
  const plan = { ...kind, options: await askOptions(questioner, playable, earlier) };
  const seats = context.flags.host ? SEATS_TO_CHECK : 1;
  const checked = await checkPlan(servicesFor(context, null), plan, seats);
  if (checked.ok) return await play(context, plan);
  print(checked.reason);
  await setUp(context, questioner, playable, kind, plan.options);
}
