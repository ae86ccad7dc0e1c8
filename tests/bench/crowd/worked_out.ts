// What a data folder's moves come to, worked out without the table or its scoring.
import { rulesOf } from "../../../src/core/game.ts";
import { Database } from "../../../src/storage/database.ts";
import { storeOn } from "../../../src/storage/store.ts";
import { replayed } from "../../../src/table/state/match.ts";
import { LOADED } from "../../support/games.ts";

export function storedMatches(folder) {
  const database = Database.open(folder);
  const { matches } = storeOn(database);
  const stored = database.all("SELECT id FROM matches").map(({ id }) => matches.match(id));
  database.close();
  return stored;
}

/** Each seat's commands, under "MATCH SEAT". */
export function playedCommands(matches) {
  const plays = matches.flatMap(({ id, moves }) =>
    moves.filter(({ kind }) => kind === "play").map((move) => ({ id, ...move }))
  );
  const boards = Map.groupBy(plays, ({ id, seat }) => `${id} ${seat}`);
  return new Map([...boards].map(([board, made]) => [board, made.map(({ command }) => command)]));
}

export function scoresByName(matches) {
  const scores = {};
  for (const { plan, seed, first, moves, sitters } of matches) {
    const rules = rulesOf(LOADED.get(plan.game), plan.options);
    const state = replayed(rules, seed, first, moves, 0);
    for (const { seat, place, finished } of rules.status(state).placings) {
      const share = (sitters.length - place + 1) / sitters.length;
      const score = finished ? 100 + 100 * share : 50 * rules.lanes(state)[seat].progress;
      scores[sitters[seat].name] = (scores[sitters[seat].name] ?? 0) + Math.round(score + 1e-9);
    }
  }
  return scores;
}
