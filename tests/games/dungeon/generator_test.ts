// The generator's promises, checked on the revealed map by code that shares nothing with it.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dungeon } from "../../../src/games/dungeon/game.ts";
import { setUp, trySetUp, valueOf, viewOf } from "../../support/rules.ts";

const STEPS = { N: [-1, 0, "S"], E: [0, 1, "W"], S: [1, 0, "N"], W: [0, -1, "E"] };
const PLAIN = { interconnectivity: 0, monsters: 1, pits: 0 };

function mapOf(state) {
  return viewOf(dungeon, valueOf(dungeon.rules.apply(state, { kind: "stop", at: 0 }))).map;
}

function assertPromises(options, state) {
  const { rows, columns, wrap, interconnectivity, treasure, monsters, pits } = options;
  const map = mapOf(state);
  const { cells } = map;
  const cellAt = ({ row, col }) => cells[(row + rows) % rows * columns + (col + columns) % columns];
  const beyond = ({ row, col }, way) => ({ row: row + STEPS[way][0], col: col + STEPS[way][1] });
  const [start, end] = [cellAt(map.start), cellAt(map.end)];
  const distances = (passable) => {
    const found = new Map([[start, 0]]);
    for (const [cell, steps] of found) {
      const next = cell.exits.map((way) => cellAt(beyond(cell, way))).filter(passable);
      for (const each of next) if (!found.has(each)) found.set(each, steps + 1);
    }
    return found;
  };
  for (const cell of cells) {
    for (const way of cell.exits) {
      const next = beyond(cell, way);
      assert.ok(cellAt(next).exits.includes(STEPS[way][2]), "passages run both ways");
      assert.ok(wrap || (cellAt(next).row === next.row && cellAt(next).col === next.col));
    }
  }
  const [caves, tunnels] = [true, false].map((isCave) =>
    cells.filter(({ exits }) => (exits.length !== 2) === isCave)
  );
  const having = (thing, places = cells) => places.filter((cell) => cell[thing]).length;
  const share = (total) => Math.ceil(Math.round(treasure * 100) * total / 100);
  assert.equal(distances(() => true).size, rows * columns);
  assert.equal(
    cells.flatMap(({ exits }) => exits).length / 2,
    cells.length - 1 + interconnectivity,
  );
  assert.ok(caves.includes(start) && caves.includes(end));
  assert.ok(distances(() => true).get(end) >= 5);
  assert.deepEqual([having("treasure"), having("treasure", tunnels)], [share(caves.length), 0]);
  assert.equal(having("arrows"), share(cells.length));
  assert.deepEqual([having("otyugh"), having("otyugh", tunnels)], [monsters, 0]);
  assert.deepEqual([end.otyugh, start.otyugh, start.pit], [true, false, false]);
  assert.equal(having("pit"), pits);
  assert.ok(!cells.some(({ pit, otyugh }) => pit && otyugh));
  assert.ok(distances(({ pit }) => !pit).has(end));
  for (const kind of [0, 1, 2]) assert.ok(state.dungeon.cells.some(({ gems }) => gems?.[kind]));
  assert.equal(viewOf(dungeon, state).arrows, 3);
}

Deno.test("every dungeon keeps the generator's promises", () => {
  let made = 0;
  const settings = fc.record({
    rows: fc.integer({ min: 2, max: 10 }),
    columns: fc.integer({ min: 2, max: 10 }),
    wrap: fc.boolean(),
    interconnectivity: fc.nat(8),
    treasure: fc.integer({ min: 20, max: 100 }).map((percent) => percent / 100),
    monsters: fc.integer({ min: 1, max: 5 }),
    pits: fc.nat(4),
    classic: fc.boolean(),
  });
  fc.assert(
    fc.property(settings, fc.nat(), (options, seed) => {
      const state = trySetUp(dungeon, options, { seed });
      if (!state.ok) return assert.match(state.reason, /\(--\w+.*\).*(Try|at most) \d/);
      made++;
      assertPromises(options, state.value);
    }),
    { seed: 1, numRuns: 150 },
  );
  assert.ok(made > 100, `${made} dungeons`);
});

Deno.test("so do the extremes", () => {
  const extremes = [
    { rows: 2, columns: 3, wrap: false },
    { rows: 2, columns: 12, wrap: true, interconnectivity: 25 },
    { rows: 6, columns: 6, wrap: false, interconnectivity: 25 },
    { rows: 5, columns: 5, wrap: false, treasure: 0.28, pits: 19 },
    { rows: 100, columns: 100, wrap: true, interconnectivity: 50, monsters: 5, pits: 5 },
  ];
  for (const extreme of extremes) {
    const options = { ...PLAIN, treasure: 0.2, ...extreme };
    assertPromises(options, setUp(dungeon, options));
  }
});

Deno.test("impossible settings name the setting, and what they suggest works", () => {
  const impossible = [
    ["rows", { rows: 2, columns: 2 }],
    ["interconnectivity", { rows: 4, columns: 4, interconnectivity: 9 }],
    ["interconnectivity", { rows: 6, columns: 6, interconnectivity: 26 }],
    ["interconnectivity", { rows: 6, columns: 6, wrap: true, interconnectivity: 38 }],
    ["monsters", { rows: 5, columns: 5, monsters: 25 }],
    ["pits", { rows: 5, columns: 5, pits: 20 }],
  ];
  for (const [name, settings] of impossible) {
    const { reason } = trySetUp(dungeon, { ...PLAIN, ...settings });
    assert.ok(reason.includes(`(--${name}`), reason);
    const [, suggested] = /(?:Try|at most) (\d+)/.exec(reason);
    const mended = trySetUp(dungeon, { ...PLAIN, ...settings, [name]: suggested }, {
      seed: "next",
    });
    assert.ok(mended.ok, mended.reason);
  }
});

Deno.test("where no fair dungeon is found, the player is told", () => {
  const state = setUp(dungeon, { ...PLAIN, rows: 6, columns: 6, interconnectivity: 25, pits: 29 });
  const { fair, promise } = viewOf(dungeon, state);
  assert.equal(fair, false);
  assert.match(promise, /may need a guess/);
});

Deno.test("too much interconnectivity is never answered with a value that is refused in turn", () => {
  const crowded = { rows: 5, columns: 5, wrap: true, monsters: 1, pits: 0 };
  const { reason } = trySetUp(dungeon, { ...crowded, interconnectivity: 27 });
  const [, interconnectivity] = /(?:Try|at most) (\d+)/.exec(reason);
  assert.ok(trySetUp(dungeon, { ...crowded, interconnectivity }).ok, reason);
});
