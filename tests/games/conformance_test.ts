// Holds every game in the catalog to the contract. Each has a conformance.ts beside its tests:
//   cases                    [{ options, seats }] to play
//   anyMove(view, random)    a command that a careless player might type
//   withOtherSecrets(state)  the state with facts changed that nobody may know yet
import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { seededRandom } from "../../src/core/random.ts";
import { widthOf } from "../../src/core/styled.ts";
import { GAMES } from "../support/games.ts";
import { Match, stateAfter } from "../../src/table/match.ts";
import { adviceFor, sceneOf, setUp, tryMove, valueOf, viewOf } from "../support/rules.ts";

const SEEDS = ["a", "b", "c"];
const MOST_ATTEMPTS = 60;
const SMALLEST_STAGE = { width: 80, height: 18 };

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Seeded random play to the end, with every state frozen as it appears. */
function randomMatch(game, { anyMove }, { options, seats }, seed) {
  const first = frozen(setUp(game, options, { seats, seed }));
  const sitters = Array.from({ length: seats }, (_, id) => ({ id, name: `P${id}`, member: id }));
  const snapshot = { moves: 0, state: first };
  const match = new Match(game, { seed, sitters, first, snapshot, moves: [], elapsedMs: 0 }, 0);
  const random = seededRandom(seed, "player");
  const states = [first];
  for (let at = 0; !match.status.over && at <= MOST_ATTEMPTS; at++) {
    const seat = random.pick(match.turn);
    const command = anyMove(viewOf(game, match.state, seat), random);
    const move = at < MOST_ATTEMPTS ? { kind: "play", seat, command, at } : { kind: "stop", at };
    if (match.play(move).ok) states.push(frozen(match.state));
  }
  return { match, states, seats, live: states.slice(0, -1) };
}

for (const game of GAMES) {
  const kit = await import(`./${game.about.id}/conformance.ts`);
  const playAll = () =>
    kit.cases.flatMap((each) => SEEDS.map((seed) => randomMatch(game, kit, each, seed)));

  Deno.test(`${game.about.title} keeps the game contract`, async (t) => {
    const played = playAll();

    await t.step("random play makes moves, and ends", () => {
      assert.ok(played.some(({ states }) => states.length > 3));
      assert.ok(played.every(({ match }) => match.status.over));
    });

    await t.step("the same seed gives the same match", () => {
      assert.deepEqual(playAll().map(({ states }) => states), played.map(({ states }) => states));
    });

    await t.step("states, views and outcomes survive JSON", () => {
      for (const { states } of played) {
        const values = [
          ...states,
          ...states.map((state) => viewOf(game, state)),
          game.outcome(states.at(-1), 0),
        ];
        assert.deepEqual(JSON.parse(JSON.stringify(values)), values);
      }
    });

    await t.step("an outcome's detail can be imported, and nonsense cannot", () => {
      for (const { states } of played) {
        const { detail } = game.outcome(states.at(-1), 0);
        assert.deepEqual(v.parse(game.detailSchema, detail), detail);
      }
      assert.equal(v.is(game.detailSchema, {}), false);
    });

    await t.step("a replay of what was stored equals live play", () => {
      for (const { match, states } of played) {
        const stored = JSON.parse(JSON.stringify(match.saved(0)));
        const fromStart = { ...stored, snapshot: { moves: 0, state: stored.first } };
        assert.deepEqual(stateAfter(game, fromStart, stored.moves.length), states.at(-1));
      }
    });

    await t.step("junk is refused with a reason, and nothing throws", () => {
      const junk = ["", "0", "!?", "__proto__ 1", "-1 -1 -1", "99999999999999999999 9", "🎲"];
      for (const { states: [first] } of played) {
        const seat = game.status(first).turn[0];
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
          game.status(valueOf(game.apply(state, { at: 99, ...move }, seededRandom("", 0))));
        for (const state of live) assert.ok(after(state, { kind: "stop" }).over);
        const seat = game.status(live[0]).turn[0];
        const status = after(live[0], { kind: "giveup", seat });
        if (seats === 1) assert.deepEqual(status, { over: true, winners: [] });
        else assert.ok(!(status.turn ?? status.winners).includes(seat));
      }
    });

    await t.step("nothing is accepted after the end", () => {
      for (const { match, states } of played) {
        const command = kit.anyMove(viewOf(game, states[0]), seededRandom("late", 0));
        assert.equal(match.play({ kind: "play", seat: 0, command, at: 99 }).ok, false);
        assert.deepEqual(match.state, states.at(-1));
      }
    });

    await t.step("states that differ only in secrets give equal views", () => {
      const pairs = played.flatMap(({ live }) => live).map((
        state,
      ) => [state, kit.withOtherSecrets(state)])
        .filter(([state, twin]) => JSON.stringify(state) !== JSON.stringify(twin));
      assert.ok(pairs.length >= played.length / 2);
      for (const [state, twin] of pairs) {
        for (const seat of [game.status(state).turn[0], null]) {
          assert.deepEqual(viewOf(game, twin, seat, true), viewOf(game, state, seat, true));
        }
      }
    });

    await t.step("advice gives a move that the rules accept", () => {
      for (const { states: [first] } of played.filter(({ seats }) => seats === 1)) {
        assert.ok(tryMove(game, first, valueOf(adviceFor(game, first)).command).ok);
      }
    });

    await t.step("every state can be told, and drawn on the smallest stage", () => {
      for (const { states } of played) {
        for (const [state, seat] of states.flatMap((state) => [[state, 0], [state, null]])) {
          const scene = {
            ...sceneOf(game, state, seat),
            names: Array(32).fill("Twenty-letter player"),
          };
          const lines = game.screen.draw(game.screen.blank, scene, SMALLEST_STAGE);
          assert.ok(lines.length <= SMALLEST_STAGE.height, `${lines.length} lines`);
          assert.ok(lines.every((line) => widthOf(line) <= SMALLEST_STAGE.width));
          assert.ok(game.narrator.describe(scene, null).length > 0);
        }
      }
    });
  });
}
