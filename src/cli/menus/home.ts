// What `parlor` alone opens.
import type { About } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import { checkPlan } from "../../table/dealing.ts";
import { print } from "../../terminal/io/output.ts";
import type { Offer, Questioner } from "../../terminal/io/questioner.ts";
import { play, SEATS_TO_CHECK } from "../commands/play.ts";
import { replayMenu } from "../commands/replay.ts";
import { describeMatch, resume } from "../commands/resume.ts";
import { scores } from "../commands/scores.ts";
import { stats } from "../commands/stats.ts";
import type { Context } from "../context.ts";
import type { Flags } from "../flags.ts";
import { servicesFor } from "../services.ts";
import { dictionaryMenu } from "./dictionaries.ts";
import { askOptions, questionerFor } from "./options.ts";

type Action = () => Promise<void>;

export async function menu(context: Context): Promise<void> {
  await choose(context, await questionerFor(context, "Parlor: game night"));
}

async function choose(context: Context, questioner: Questioner): Promise<void> {
  await (await questioner.choose("What would you like to do?", actions(context, questioner)))();
}

function actions(context: Context, questioner: Questioner): Offer<Action>[] {
  const thenBack = (action: () => unknown): Action => async () => {
    await action();
    await choose(context, questioner);
  };
  return [
    ...waysToPlay(context, questioner),
    { label: "Dictionaries", value: thenBack(() => dictionaryMenu(context, questioner)) },
    { label: "Statistics", value: thenBack(() => stats(context, {})) },
    { label: "High scores", value: thenBack(() => scores(context)) },
    { label: "Replays", value: thenBack(() => replayMenu(context, questioner)) },
    { label: "Quit", value: () => Promise.resolve() },
  ];
}

function waysToPlay(context: Context, questioner: Questioner): Offer<Action>[] {
  const anyGame = { game: context.games.abouts[0].id, options: {} };
  const games = gameOffers(context).map(({ label, hint, value }) => (
    { label: `Play ${label}`, hint, value: () => setUp(context, questioner, value) }
  ));
  const unfinished = context.store.get().matches.unfinished().slice(0, 1).map((match) => (
    { label: "Resume", hint: describeMatch(context, match), value: () => resume(context, match.id) }
  ));
  return [
    ...games,
    ...unfinished,
    { label: "Host a table", value: () => host(withFlags(context, { host: true }), questioner) },
    { label: "Join a table", value: () => play(withFlags(context, { join: true }), anyGame) },
    { label: "Play in a browser", value: () => play(withFlags(context, { web: true }), anyGame) },
  ];
}

function withFlags(context: Context, flags: Flags): Context {
  return { ...context, flags: { ...context.flags, ...flags } };
}

function gameOffers({ games }: Context): Offer<About>[] {
  return games.abouts.map((about) => ({ value: about, label: about.title, hint: about.blurb }));
}

async function host(context: Context, questioner: Questioner): Promise<void> {
  await setUp(
    context,
    questioner,
    await questioner.choose("Which game first?", gameOffers(context)),
  );
}

/** Options that cannot be played are explained, and asked for again. */
async function setUp(
  context: Context,
  questioner: Questioner,
  about: About,
  earlier?: Options,
): Promise<void> {
  const services = servicesFor(context, null);
  const options = await askOptions(questioner, services.withChoices(about), earlier);
  const checked = await checkPlan(
    services,
    { game: about.id, options },
    context.flags.host ? SEATS_TO_CHECK : 1,
  );
  if (checked.ok) return await play(context, { game: about.id, options });
  print(checked.reason);
  await setUp(context, questioner, about, options);
}
