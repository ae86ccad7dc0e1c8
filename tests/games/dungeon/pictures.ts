// Builds a dungeon from a picture. Places stand four columns and two lines apart:
//   S start   E end, with its Otyugh   O Otyugh   P pit   $ gems   / arrows   * both   + nothing
// A line that runs off the right or the bottom wraps to the opposite side.
import { PRESETS } from "../../../src/games/dungeon/about.ts";
import * as descent from "../../../src/games/dungeon/descent/rules.ts";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { firstState } from "../../../src/games/dungeon/rules/making/setup.ts";
import { play, tryMove, viewOf } from "../../support/rules.ts";

const CONTENTS = {
  E: { otyugh: "healthy", gems: [0, 1, 0], arrows: 1 },
  O: { otyugh: "healthy" },
  P: { pit: true },
  $: { gems: [1, 0, 2] },
  "/": { arrows: 2 },
  "*": { gems: [1, 0, 2], arrows: 2 },
};

export function drawn(picture, { classic = false } = {}) {
  const lines = picture.split("\n").filter((text) => text.trim());
  const margin = Math.min(...lines.map((text) => text.search(/\S/)));
  const rows = Math.ceil(lines.length / 2);
  const columns = Math.ceil((Math.max(...lines.map(({ length }) => length)) - margin) / 4);
  const sign = (row, col, down = 0, across = 0) =>
    lines[(row + rows) % rows * 2 + down]?.[margin + (col + columns) % columns * 4 + across];
  const spots = Array.from(
    { length: rows * columns },
    (_, at) => [Math.floor(at / columns), at % columns],
  );
  const cells = spots.map(([row, col]) => ({
    exits: [
      sign(row - 1, col, 1) === "|" ? "N" : "",
      sign(row, col, 0, 1) === "-" ? "E" : "",
      sign(row, col, 1) === "|" ? "S" : "",
      sign(row, col - 1, 0, 1) === "-" ? "W" : "",
    ].join(""),
    ...CONTENTS[sign(row, col)],
  }));
  const find = (letter) => spots.findIndex(([row, col]) => sign(row, col) === letter);
  const layout = { grid: { rows, columns }, cells, start: find("S"), end: find("E"), classic };
  return firstState(PRESETS.small, { dungeon: layout, fair: !classic });
}

/** A descent of these levels, with the stairs at each E. */
export function drawnDescent(...pictures) {
  return descent.firstState(pictures.map((picture) => {
    const { grid, cells, start, end } = drawn(picture).dungeon;
    const otyughs = cells.filter(({ otyugh }) => otyugh).length;
    const bare = cells.map(({ arrows: _, ...cell }) => cell);
    return { grid, cells: bare, start, stairs: end, hoard: null, otyughs };
  }));
}

/** The state after commands that are separated by commas. */
export function stateAfter(state, commands) {
  return play(dungeon, state, ...commands.split(", ").filter(Boolean));
}

export function after(state, commands = "") {
  return viewOf(dungeon, stateAfter(state, commands));
}

export function refusal(state, command) {
  return tryMove(dungeon, state, command).reason;
}

export function lastLog(view) {
  return view.log.at(-1).text;
}
