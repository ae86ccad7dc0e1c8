// Holds every game in the catalog, and every race of it, to the contract. Each game has a
// conformance.ts beside its tests:
//   cases                      [{ options, seats }] to play. Those of one seat are also raced.
//   anyMove(view, random)      a command that a careless player might type
//   withOtherSecrets(state)    the state with facts changed that nobody may know yet
//   withOtherPlay(state, seat) optional: the state with what only that seat may know changed
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { seededRandom } from "../../src/core/random.ts";
import { widthOf } from "../../src/core/screen/styled.ts";
import { replayed } from "../../src/table/state/match.ts";
import { newTable } from "../../src/table/state/state.ts";
import { step } from "../../src/table/state/step.ts";
import { GAMES, presenterOf } from "../support/games.ts";
import { adviceFor, sceneOf, setUp, statusOf, tryMove, valueOf, viewOf } from "../support/rules.ts";

const SEEDS = ["a", "b", "c"];
const MOST_ATTEMPTS = 60;
const SMALLEST_STAGE = { width: 80, height: 18 };

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Seeded random play to the end, through the table's own step, with every state frozen as it appears. */
function randomMatch(game, { anyMove }, { options, seats }, seed) {
  const first = frozen(setUp(game, options, { seats, seed }));
  const sitters = Array.from(
    { length: seats },
    (_, at) => ({ id: `P${at}`, name: `P${at}`, member: `P${at}` }),
  );
  const plan = { game: game.about.id, options };
  const random = seededRandom(seed, "player");
  const [states, moves] = [[first], []];
  let table = newTable({ plan });
  const run = (command, now, rules = game.rules) => {
    const stepped = step(table, command, now, () => rules);
    if (stepped.ok) table = stepped.value.state;
    moves.push(...stepped.value?.effects.flatMap(({ move }) => move ?? []) ?? []);
    return stepped.ok;
  };
  run({ type: "begin", deal: { id: seed, plan, seed, sitters, first }, round: 0 }, 0);
  for (let at = 0; table.match.endedAt === null; at++) {
    const seat = random.pick(game.rules.status(table.match.state).turn);
    const command = anyMove(viewOf(game, table.match.state, seat), random);
    const order = at < MOST_ATTEMPTS ? { type: "move", by: `P${seat}`, command } : { type: "end" };
    if (run(order, at)) states.push(frozen(table.match.state));
  }
  return { run, seed, moves, states, seats, live: states.slice(0, -1) };
}

/** A race is a game of its own, with secrets in each seat's copy. */
function racesOf(game, kit) {
  const cases = kit.cases.filter(({ seats }) => seats === 1).map((each) => ({ ...each, seats: 3 }));
  const withOtherSecrets = (race) => ({ ...race, luck: "other luck" });
  const withOtherPlay = (race, seat) => ({
    ...race,
    runs: race.runs.with(seat, race.runs.at(seat - 1)),
  });
  const racing = { ...game, rules: game.race, isRace: true };
  return game.race ? [[racing, { ...kit, cases, withOtherSecrets, withOtherPlay }]] : [];
}

const CONTENDERS = await Promise.all(GAMES.map(async (game) => {
  const kit = await import(`./${game.about.id}/conformance.ts`);
  return [[game, kit], ...racesOf(game, kit)];
}));

for (const [game, kit] of CONTENDERS.flat()) {
  const { rules, isRace } = game;
  const playAll = () =>
    kit.cases.flatMap((each) =>
      SEEDS.slice(isRace ? 1 : 0).map((seed) => randomMatch(game, kit, each, seed))
    );

  Deno.test(`${game.about.title}${isRace ? ", as a race," : ""} keeps the game contract`, async (t) => {
    const played = playAll();

    await t.step("random play makes moves, and ends", () => {
      assert.ok(played.some(({ states }) => states.length > 3));
      assert.ok(played.every(({ states }) => rules.status(states.at(-1)).over));
    });

    await t.step("the same seed gives the same match", () => {
      assert.deepEqual(playAll().map(({ states }) => states), played.map(({ states }) => states));
    });

    await t.step("states, views and outcomes survive JSON", () => {
      for (const { states } of played) {
        const values = [
          ...states,
          ...states.map((state) => viewOf(game, state)),
          rules.outcome(states.at(-1), 0),
        ];
        assert.deepEqual(JSON.parse(JSON.stringify(values)), values);
      }
    });

    await t.step("an outcome's detail can be imported, and nonsense cannot", () => {
      for (const { states } of played) {
        const { detail } = rules.outcome(states.at(-1), 0);
        assert.deepEqual(v.parse(game.detailSchema, detail), detail);
      }
      assert.equal(v.is(game.detailSchema, {}), false);
    });

    await t.step("a replay of what was stored equals live play", () => {
      for (const { seed, moves, states } of played) {
        const [first, stored] = JSON.parse(JSON.stringify([states[0], moves]));
        assert.deepEqual(replayed(rules, seed, first, stored, 0), states.at(-1));
      }
    });

    await t.step("junk is refused with a reason, and nothing throws", () => {
      const junk = ["", "0", "!?", "__proto__ 1", "-1 -1 -1", "99999999999999999999 9", "🎲"];
      for (const { states: [first] } of played) {
        const seat = rules.status(first).turn[0];
        for (const command of junk) {
          assert.match(tryMove(game, first, command, { seat }).reason ?? "", /\w/, command);
        }
        fc.assert(
          fc.property(
            fc.string({ unit: "binary" }),
            (command) => "ok" in tryMove(game, first, command, { seat }),
          ),
          { seed: 1, numRuns: 30 },
        );
      }
    });

    await t.step("giving up loses, and a stop ends any match", () => {
      for (const { live, seats } of played) {
        const after = (state, move) =>
          statusOf(game, valueOf(rules.apply(state, { at: 99, ...move }, seededRandom("", 0))));
        for (const state of live) assert.ok(after(state, { kind: "stop" }).over);
        const seat = rules.status(live[0]).turn[0];
        const status = after(live[0], { kind: "giveup", seat });
        if (seats === 1) assert.deepEqual(status, { over: true, winners: [] });
        else assert.ok(!(status.turn ?? status.winners).includes(seat));
      }
    });

    await t.step("after the end, nothing is accepted and nothing reaches the rules", () => {
      const untouchable = { ...rules, apply: () => assert.fail("a move reached a finished match") };
      for (const { run, states } of played) {
        const command = kit.anyMove(viewOf(game, states[0]), seededRandom("late", 0));
        const late = [{ type: "move", by: "P0", command }, { type: "giveup", by: "P0" }, {
          type: "end",
        }];
        assert.deepEqual(late.map((each) => run(each, 99, untouchable)), [false, false, false]);
      }
    });

    await t.step("a seat that is out is refused by the rules themselves", () => {
      for (const { states: [first] } of played.filter(({ seats }) => seats > 2)) {
        const quit = (state) =>
          rules.apply(state, { kind: "giveup", seat: 1, at: 0 }, seededRandom("", 0));
        assert.equal(quit(valueOf(quit(first))).ok, false);
      }
    });

    await t.step("every seat is placed, finishers first, and lanes run from 0 to 1", () => {
      for (const { states, seats } of played) {
        const { placings } = rules.status(states.at(-1));
        assert.deepEqual(placings.map(({ seat }) => seat).sort((a, b) => a - b), [
          ...Array(seats).keys(),
        ]);
        assert.deepEqual(
          placings,
          placings.toSorted((a, b) => b.finished - a.finished || a.place - b.place),
        );
        const progress = states.map((state) =>
          rules.lanes?.(state)?.map(({ progress }) => progress) ?? []
        );
        assert.ok(progress[0].every((share) => share === 0));
        assert.ok(progress.flat().every((share) => share >= 0 && share <= 1));
      }
    });

    await t.step({
      name: "what one player alone may know is in no rival's or spectator's view",
      ignore: !kit.withOtherPlay,
      fn() {
        const pairs = played.filter(({ seats }) => seats > 1).flatMap(({ live }) => live)
          .map((state) => [state, kit.withOtherPlay(state, 1)])
          .filter(([state, twin]) =>
            !rules.status(twin).over && !isSame(viewOf(game, state, 1), viewOf(game, twin, 1))
          );
        assert.ok(pairs.length > 0);
        for (const [state, twin] of pairs) {
          for (const seat of [0, null]) {
            assert.deepEqual(viewOf(game, twin, seat), viewOf(game, state, seat));
          }
        }
      },
    });

    await t.step("states that differ only in secrets give equal views", () => {
      const pairs = played.flatMap(({ live }) => live).map((
        state,
      ) => [state, kit.withOtherSecrets(state)])
        .filter(([state, twin]) => !isSame(state, twin));
      assert.ok(pairs.length >= played.length / 2);
      for (const [state, twin] of pairs) {
        for (const seat of [rules.status(state).turn[0], null]) {
          assert.deepEqual(viewOf(game, twin, seat, true), viewOf(game, state, seat, true));
        }
      }
    });

    await t.step("advice gives a move that the rules accept", () => {
      for (const { states: [first] } of played.filter(({ seats }) => seats === 1 || isRace)) {
        assert.ok(tryMove(game, first, valueOf(adviceFor(game, first)).command).ok);
      }
    });

    await t.step("every state can be told, and drawn on the smallest stage", () => {
      for (const { states } of played) {
        for (
          const [state, seat] of states.flatMap((
            state,
          ) => [[state, 0], ...isRace ? [] : [[state, null]]])
        ) {
          const scene = {
            ...sceneOf(game, state, seat),
            ...isRace && { over: !rules.status(state).turn?.includes(0) },
            names: Array(100).fill("Twenty-letter player"),
          };
          const lines = presenterOf(game).screen.draw(
            presenterOf(game).screen.blank,
            scene,
            SMALLEST_STAGE,
          );
          assert.ok(lines.length <= SMALLEST_STAGE.height, `${lines.length} lines`);
          assert.ok(lines.every((line) => widthOf(line) <= SMALLEST_STAGE.width));
          assert.ok(presenterOf(game).narrator.describe(scene, null).length > 0);
        }
      }
    });
  });
}
