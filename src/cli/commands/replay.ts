// Lists finished matches, and plays one back.
import type { MatchSummary } from "../../protocol/messages.ts";
import { Replay } from "../../table/history/replay.ts";
import { print, printAll, printJson } from "../../terminal/io/output.ts";
import type { Questioner } from "../../terminal/io/questioner.ts";
import { Tty } from "../../terminal/io/tty.ts";
import { narrateReplay, ReplayScreen } from "../../terminal/screen/replay_screen.ts";
import type { Context } from "../context.ts";
import { questionerFor } from "../menus/options.ts";
import { orFailure } from "../failure.ts";
import { servicesFor } from "../services.ts";
import { describeMatch } from "./resume.ts";

const NONE_YET = "No match has finished yet.";

export async function replay(context: Context, id?: string): Promise<void> {
  if (id === undefined && context.mode === "full screen") {
    return await replayMenu(context, await questionerFor(context, "Replays"));
  }
  const matches = context.store.get().matches.finished(id?.toLowerCase());
  if (id === undefined) return list(context, await withResults(context, matches));
  if (matches.length === 0) {
    throw new Error(`No finished match has the id ${id}. "parlor replay" lists them.`);
  }
  await playBack(context, matches[0].id);
}

export async function replayMenu(context: Context, questioner: Questioner): Promise<void> {
  const matches = await withResults(context, context.store.get().matches.finished());
  if (matches.length === 0) return print(NONE_YET);
  const offers = matches.map((match) => ({
    value: match.id,
    label: describeMatch(context, match),
    hint: match.id,
  }));
  await playBack(context, await questioner.choose("Which match?", offers));
}

async function withResults(
  context: Context,
  matches: readonly MatchSummary[],
): Promise<MatchSummary[]> {
  return orFailure(await servicesFor(context, null).jobs.results(matches));
}

function list(context: Context, matches: readonly MatchSummary[]): void {
  if (context.mode === "json") {
    for (const { id, game, players, moves, updatedAt, result } of matches) {
      printJson({ type: "match", id, game, players, moves, endedAt: updatedAt, result });
    }
  } else if (matches.length === 0) print(NONE_YET);
  else printAll(matches.map((match) => `${match.id}  ${describeMatch(context, match)}`));
}

async function playBack(
  { games, presenters, store, mode, underTaskRunner }: Context,
  id: string,
): Promise<void> {
  const saved = store.get().matches.match(id);
  if (!saved) throw new Error(`The match ${id} is no longer there.`);
  const game = await games.load(saved.plan.game);
  const film = {
    ...await presenters.load(game.about.id),
    title: game.about.title,
    replay: new Replay(game, saved),
  };
  if (mode === "full screen") {
    return await new ReplayScreen(film, saved.plan.options, new Tty(underTaskRunner)).run();
  }
  for (let step = 0; step <= saved.moves.length; step++) {
    if (mode === "json") printJson(film.replay.frame(step).state);
    else printAll(narrateReplay(film, step));
  }
}
