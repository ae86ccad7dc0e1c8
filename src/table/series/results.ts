// A series looked back on: as a report, and as a sheet with a row for each player in each round.
import type { About } from "../../core/game.ts";
import type { Block, Report } from "../../core/report.ts";
import { count } from "../../core/text/wording.ts";
import { classReport } from "./lesson.ts";
import type { Series } from "./series.ts";
import { standingsOf, teamName } from "./standings.ts";

export const SHEET_COLUMNS = "round,game,word,name,team,solved,place,score,tries,seconds,guesses"
  .split(",");

export function resultsReport(series: Series, abouts: readonly About[]): Report {
  if (series.kind === "lesson") return classReport(series);
  const { round, rounds, final, teams, honours } = standingsOf(series);
  const progress = final ? count(rounds, "round") : `after round ${round} of ${rounds}`;
  const teamRows = teams.map(({ place, name, score }) => [String(place), name, String(score)]);
  const blocks: Block[] = [
    playersTable(series),
    ...teams.length > 0
      ? [{ kind: "table", columns: ["#", "Team", "Mean"], rows: teamRows } as const]
      : [],
    ...honours.map(({ title, name, detail }): Block => ({
      kind: "text",
      text: `${title}: ${name}, ${detail}`,
    })),
    { kind: "heading", text: "Rounds" },
    roundsTable(series, abouts),
  ];
  return { title: `${series.title}: ${progress}`, blocks };
}

export function sheetRows({ results, entrants }: Series): (string | number)[][] {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return results.flatMap(({ game, answer, performances }, at) =>
    performances.flatMap(({ id, finished, place, score, tries, ms, guesses }) => {
      const entrant = byId.get(id);
      if (!entrant) return [];
      const who = [at + 1, game, answer ?? "", entrant.name, teamName(entrant) ?? ""];
      const seconds = ms === null ? "" : Math.round(ms / 1000);
      return [[...who, finished ? "yes" : "no", place, score, tries, seconds, guesses.join(" ")]];
    })
  );
}

function playersTable(series: Series): Block {
  const rows = standingsOf(series).rows.map((
    { place, name, team, score },
  ) => [String(place), name, ...series.teams ? [team ?? ""] : [], String(score)]);
  return { kind: "table", columns: ["#", "Name", ...series.teams ? ["Team"] : [], "Score"], rows };
}

function roundsTable({ results, entrants }: Series, abouts: readonly About[]): Block {
  const rows = results.map(({ game, answer, performances }, at) => {
    const finishers = performances.filter(({ finished }) => finished);
    return [
      String(at + 1),
      abouts.find(({ id }) => id === game)?.title ?? game,
      answer ?? "",
      entrants.find(({ id }) => id === finishers[0]?.id)?.name ?? "nobody",
      `${finishers.length} of ${performances.length}`,
    ];
  });
  return { kind: "table", columns: ["#", "Game", "Answer", "First", "Finished"], rows };
}
