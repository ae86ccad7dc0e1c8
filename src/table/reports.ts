// The high scores and statistics of all games, as reports.
import type { Game } from "../core/game.ts";
import type { PlayerRecord } from "../core/records.ts";
import type { Block, Report } from "../core/report.ts";
import { percent } from "../core/wording.ts";
import type { RecordStore } from "./ports.ts";

const TABLE_LENGTH = 10;

export function scoresReport(games: readonly Game[], records: RecordStore): Report {
  const blocks = games.flatMap(({ about }): Block[] => {
    const tables = records.categories(about.id).flatMap((category): Block[] => [
      { kind: "heading", text: `${about.title}: ${category}` },
      {
        kind: "table",
        columns: ["#", "Name", "Score", "Date"],
        rows: records.best(about.id, category, TABLE_LENGTH)
          .map(({ name, score, date }, at) => [String(at + 1), name, score, date]),
      },
    ]);
    if (tables.length > 0) return tables;
    return [{ kind: "heading", text: about.title }, { kind: "text", text: "No ranked wins yet." }];
  });
  return { title: "High scores", blocks };
}

export function statsReport(
  games: readonly Game[],
  records: RecordStore,
  player: string,
  today: string,
): Report {
  const blocks = games.flatMap((game): Block[] => {
    const played = records.of(game.about.id, player);
    if (played.length === 0) return [];
    const heading: Block = { kind: "heading", text: game.about.title };
    return [heading, headlineFigures(played), ...game.statistics?.(played, today) ?? []];
  });
  const nothing: Block = { kind: "text", text: "Nothing yet. Finish a match and look again." };
  return { title: `Statistics for ${player}`, blocks: blocks.length > 0 ? blocks : [nothing] };
}

export function tally(
  played: readonly PlayerRecord[],
): Record<"played" | "won" | "streak" | "bestStreak", number> {
  const streaks = played.map(({ won }) => won ? "W" : " ").join("").split(" ").map((run) =>
    run.length
  );
  return {
    played: played.length,
    won: played.filter(({ won }) => won).length,
    streak: streaks.at(-1) ?? 0,
    bestStreak: streaks.reduce((best, streak) => Math.max(best, streak)),
  };
}

function headlineFigures(records: readonly PlayerRecord[]): Block {
  const { played, won, streak, bestStreak } = tally(records);
  const figures = [
    { label: "Played", value: String(played) },
    { label: "Won", value: percent(won / played) },
    { label: "Streak", value: String(streak) },
    { label: "Best streak", value: String(bestStreak) },
  ];
  return { kind: "figures", figures };
}
