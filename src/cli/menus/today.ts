// The day's puzzles: one to play, or the result of one that is done.
import { count } from "../../core/text/wording.ts";
import type { DailyPuzzle, HomeMessage } from "../../protocol/messages.ts";
import { COPIED } from "../../terminal/explanations.ts";
import { copyCode, print, write } from "../../terminal/io/output.ts";
import type { Offer, Questioner } from "../../terminal/io/questioner.ts";
import { play } from "../commands/play.ts";
import type { Context } from "../context.ts";

const STATUS = { new: "not played yet", begun: "begun", won: "won", lost: "lost" } as const;

function isDone({ status }: DailyPuzzle): boolean {
  return status === "won" || status === "lost";
}

export function todayText({ today }: HomeMessage): string {
  const streak = Math.max(0, ...today.map(({ streak }) => streak));
  const done = `${today.filter(isDone).length} of ${today.length} done`;
  return `Today's puzzles: ${done}${streak > 1 ? `, best streak ${count(streak, "day")}` : ""}`;
}

export async function todayMenu(
  context: Context,
  questioner: Questioner,
  home: HomeMessage,
): Promise<"back" | void> {
  const offers = home.today.map((puzzle) => offerOf(context, puzzle));
  const chosen = await questioner.choose("Today", [...offers, { label: "Back", value: null }]);
  if (!chosen) return "back";
  if (!isDone(chosen)) return await play(context, { game: chosen.game, options: { daily: true } });
  print("", ...(chosen.share ?? "No result was kept to share.").split("\n"), "");
  if (chosen.share && context.mode === "full screen") {
    write(copyCode(chosen.share));
    print(COPIED);
  }
  return await todayMenu(context, questioner, home);
}

function offerOf({ games }: Context, puzzle: DailyPuzzle): Offer<DailyPuzzle> {
  const { game, status, streak } = puzzle;
  const run = streak > 0 ? `, streak ${count(streak, "day")}` : "";
  return {
    value: puzzle,
    label: `${games.about(game)?.title ?? game}: ${STATUS[status]}${run}`,
    hint: isDone(puzzle) ? "show and copy the result" : "one try a day",
  };
}
