// The high scores and statistics of all games, as reports.
import type { About, Game } from "../../core/game.ts";
import { highScoreTable, type PlayerRecord } from "../../core/records.ts";
import type { Block, Report } from "../../core/report.ts";
import { percent } from "../../core/text/wording.ts";
import { dayNumber } from "../../core/text/calendar.ts";
import type { RecordStore, StatsQuery } from "../ports.ts";
import { dailyStreaks, dayOf } from "./streaks.ts";

const TABLE_LENGTH = 10;

export function scoresReport(abouts: readonly About[], records: RecordStore): Report {
  const blocks = abouts.flatMap((about): Block[] => {
    const tables = records.categories(about.id).flatMap((category): Block[] => [
      { kind: "heading", text: `${about.title}: ${category}` },
      highScoreTable(records.best(about.id, category, TABLE_LENGTH)),
    ]);
    if (tables.length > 0) return tables;
    return [{ kind: "heading", text: about.title }, { kind: "text", text: "No ranked wins yet." }];
  });
  return { title: "High scores", blocks };
}

export function statsReport(
  games: readonly Game[],
  records: RecordStore,
  { player, today, dayInPlay, shown, owner }: StatsQuery,
): Report {
  const isPast = (record: PlayerRecord): boolean =>
    record.date < today && dayOf(record) !== dayInPlay;
  const blocks = games.flatMap((game): Block[] => {
    const { id, title } = game.about;
    const isKnown = (once: string): boolean =>
      shown.includes(`${id} ${once}`) || (owner !== null && records.hasPlayed(id, owner, once));
    const played = records.of(id, player);
    if (played.length === 0) return [];
    const told = played.filter((each) => each.once === null || isPast(each) || isKnown(each.once));
    return [
      { kind: "heading", text: title },
      headlineFigures(played),
      ...dailyFigures(played, today),
      ...told.length > 0 && game.statistics?.(told) || [],
    ];
  });
  const nothing: Block = { kind: "text", text: "Nothing yet. Finish a match and look again." };
  return { title: `Statistics for ${player}`, blocks: blocks.length > 0 ? blocks : [nothing] };
}

function dailyFigures(played: readonly PlayerRecord[], today: string): Block[] {
  const streaks = dailyStreaks(played, dayNumber(today));
  if (!streaks) return [];
  const figures = [
    { label: "Daily streak", value: String(streaks.current) },
    { label: "Best daily streak", value: String(streaks.best) },
  ];
  return [{ kind: "figures", figures }];
}

function headlineFigures(played: readonly PlayerRecord[]): Block {
  const streaks = [0];
  for (const { won } of played) streaks.push(won ? streaks[streaks.length - 1] + 1 : 0);
  const figures = [
    { label: "Played", value: String(played.length) },
    { label: "Won", value: percent(played.filter(({ won }) => won).length / played.length) },
    { label: "Streak", value: String(streaks.at(-1)) },
    { label: "Best streak", value: String(streaks.reduce((best, each) => Math.max(best, each))) },
  ];
  return { kind: "figures", figures };
}
