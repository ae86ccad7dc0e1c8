// What the home screen and the list of replays show.
import type { Parts } from "../../core/catalog.ts";
import { type About, type Game, rulesOf, seatView } from "../../core/game.ts";
import { dayNumber } from "../../core/text/calendar.ts";
import { count } from "../../core/text/wording.ts";
import type { DailyPuzzle, HomeMessage, MatchSummary } from "../../protocol/messages.ts";
import { nameKey } from "../people/names.ts";
import type { Listed, MatchStore, RecordStore } from "../ports.ts";
import { replayed } from "../state/match.ts";
import { dailyStreaks, dayOf } from "./streaks.ts";

const UNFINISHED_SHOWN = 12;

export type Archive = {
  readonly games: Parts<Game>;
  readonly matches: MatchStore;
  readonly records: RecordStore;
};

export async function homeOf(
  archive: Archive,
  player: string,
  today: string,
): Promise<HomeMessage> {
  const { games, matches, records } = archive;
  await games.loadAll();
  const unfinished = await withResults(archive, matches.unfinished().slice(0, UNFINISHED_SHOWN));
  const dailies = games.abouts.filter(({ options }) =>
    Object.values(options).some(({ onceADay }) => onceADay)
  );
  return {
    type: "home",
    unfinished,
    today: dailies.map((about) => dailyOf(archive, about, player, dayNumber(today))),
    names: records.players(),
  };
}

export async function withResults(
  { games, matches }: Archive,
  listed: readonly MatchSummary[],
): Promise<MatchSummary[]> {
  await games.loadAll();
  return listed.map((summary) => {
    const saved = games.about(summary.game) && matches.match(summary.id);
    if (!saved) return summary;
    const { plan, seed, moves, snapshot } = saved;
    const game = games.get(plan.game);
    const rules = rulesOf(game, plan.options);
    const since = moves.slice(snapshot.moves);
    const state = replayed(rules, seed, snapshot.state, since, snapshot.moves);
    if (summary.over) return { ...summary, result: rules.verdict(state, summary.players) };
    const standing = game.standing?.(seatView(rules, state, 0), 0) ?? count(moves.length, "move");
    return { ...summary, result: plan.options.daily ? `daily puzzle, ${standing}` : standing };
  });
}

/** Each with the name of its puzzle. The game's rules must have been loaded. */
export function unfinishedDailies(
  { games, matches }: Omit<Archive, "records">,
  game: string,
): (Listed & { once: string })[] {
  return matches.unfinishedDailies(game).flatMap((summary) => {
    const saved = matches.match(summary.id);
    const once = saved && rulesOf(games.get(game), saved.plan.options).outcome(saved.first, 0).once;
    return once ? { ...summary, once } : [];
  });
}

function dailyOf(archive: Archive, { id }: About, player: string, today: number): DailyPuzzle {
  const played = archive.records.dailies(id, player);
  const record = played.find((each) => dayOf(each) === today);
  const isBegun = unfinishedDailies(archive, id).some((match) =>
    dayOf(match) === today && match.moves > 0 &&
    match.players.some((name) => nameKey(name) === nameKey(player))
  );
  return {
    game: id,
    status: record ? record.won ? "won" : "lost" : isBegun ? "begun" : "new",
    streak: dailyStreaks(played, today)?.current ?? 0,
    share: record?.share ?? null,
  };
}
