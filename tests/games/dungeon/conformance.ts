import { PRESETS } from "../../../src/games/dungeon/about.ts";

export const cases = [
  { options: {}, seats: 1 },
  { options: { ...PRESETS.small, classic: true }, seats: 1 },
  { options: PRESETS.large, seats: 1 },
  { options: { rows: 2, columns: 14, wrap: true, interconnectivity: 6, treasure: 1 }, seats: 1 },
];

export function anyMove({ here }, random) {
  const way = random.pick(here.exits);
  const shot = `shoot ${way} ${random.integer(1, 5)}`;
  return random.pick([`move ${way}`, `move ${way}`, shot, "pickup", "explore"]);
}

/** Everything unexplored is changed, and the way out moves. */
export function withOtherSecrets(state) {
  const { cells, end } = state.dungeon;
  const others = cells.map((cell, at) =>
    state.progress.places[at] ? cell : { exits: "NESW", otyugh: "healthy", gems: [9, 9, 9] }
  );
  return { ...state, dungeon: { ...state.dungeon, cells: others, end: (end + 1) % cells.length } };
}
