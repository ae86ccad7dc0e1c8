import { PRESETS } from "../../../src/games/dungeon/about.ts";
import { frontier, nameOf } from "../../../src/games/dungeon/descent/places.ts";

export const cases = [
  { options: {}, seats: 1 },
  { options: { ...PRESETS.small, classic: true }, seats: 1 },
  { options: PRESETS.large, seats: 1 },
  { options: { rows: 2, columns: 14, wrap: true, interconnectivity: 6, treasure: 1 }, seats: 1 },
  { options: { descent: true }, seats: 1 },
];

export function anyMove(view, random) {
  const { here, grid, levels } = view;
  if (levels && random.fraction() < 0.6) {
    const name = nameOf(grid, random.pick([view.at, ...frontier(view)]));
    return random.pick(["explore", "descend", `shoot ${name}`, `go ${name}`, `mark ${name}`]);
  }
  const way = random.pick(here.exits);
  const shot = `shoot ${way} ${random.integer(1, 5)}`;
  return random.pick([`move ${way}`, `move ${way}`, shot, "pickup", "explore"]);
}

/** Everything unexplored is changed, and the way out moves. */
export function withOtherSecrets(state) {
  const { cells, end, stairs } = state.dungeon ?? state.levels[state.depth];
  const { places } = state.progress;
  const others = cells.map((cell, at) =>
    places[at] ? cell : { exits: "NESW", otyugh: "healthy", gems: [9, 9, 9] }
  );
  if (state.levels) {
    const moved = places[stairs]
      ? stairs
      : cells.findIndex((_, at) => !places[at] && at !== stairs);
    const level = { ...state.levels[state.depth], cells: others, stairs: moved };
    return { ...state, levels: state.levels.map(() => level) };
  }
  return { ...state, dungeon: { ...state.dungeon, cells: others, end: (end + 1) % cells.length } };
}
