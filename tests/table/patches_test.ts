// Protocol 2: whoever applies the patches holds exactly what protocol 1 is sent whole.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { patchingReceiver } from "../../src/client/whole_states.ts";
import { seededRandom } from "../../src/core/random.ts";
import { patched } from "../../src/protocol/patched.ts";
import { patchBetween } from "../../src/protocol/patches.ts";
import { randomActs } from "../support/random_table.ts";
import { inTurn, openTable, settled } from "../support/table.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const timeless = ({ elapsedMs: _a, closesInMs: _b, nextInMs: _c, ...rest }) => plain(rest);

/** A client whose link loses frames and falls behind, as `random` decides. */
function unreliableGuest(table, name, given, random, counts) {
  const latest = {};
  let session, held;
  const connect = () => {
    const receive = patchingReceiver({
      message: (message) => latest[message.type] = message,
      lost: () => guest.isLost = true,
    });
    const send = (message, whole) => {
      counts[message.type] = (counts[message.type] ?? 0) + 1;
      if (whole && (held || random.fraction() < 0.05)) held = () => receive(plain(whole()));
      else if (message.type === "patch" && random.fraction() < 0.03) guest.hasGap = true;
      else receive(plain(message));
    };
    const hello = {
      type: "hello",
      protocol: 2,
      name: latest.you?.name ?? name,
      role: "player",
      token: latest.you?.token,
      ...given,
    };
    [guest.isLost, guest.hasGap, held] = [false, false, null];
    session = table.join(hello, { send, together: (action) => action(), close() {} });
  };
  const guest = {
    last: (type) => latest[type],
    send: (request) => (session.receive(request), settled()),
    async catchUp() {
      held?.();
      held = null;
      if (guest.isLost) (counts.gaps++, connect(), await settled());
    },
    get isCurrent() {
      return !held && !guest.hasGap;
    },
    get state() {
      return latest.state;
    },
    connect,
  };
  return guest;
}

for (const seed of ["a", "b", "c"]) {
  Deno.test(`patches give the whole state, through gaps, returns and slow reading (seed ${seed})`, async () => {
    const { table, clock } = openTable();
    const random = seededRandom(seed, "link");
    const counts = { gaps: 0, compared: 0 };
    const hellos = [{ ownerKey: table.state.ownerKey }, {}, {}, { role: "spectator" }];
    const guests = hellos.map((hello, at) =>
      unreliableGuest(table, `P${at}`, hello, random, counts)
    );
    await inTurn(guests, (guest) => (guest.connect(), settled()));
    const act = randomActs(seed, guests, clock);
    for (let turn = 0; turn < 250; turn++) {
      await act();
      const guest = random.pick(guests);
      await guest.catchUp();
      if (!guest.isCurrent) continue;
      const held = [guest.state, guest.last("table")].map(timeless);
      const whole = {};
      const peer = {
        send: (message) => whole[message.type] = message,
        together: (action) => action(),
        close() {},
      };
      table.join({
        type: "hello",
        protocol: 1,
        name: guest.last("you").name,
        role: "spectator",
        token: guest.last("you").token,
      }, peer);
      await settled();
      assert.deepEqual(held, [whole.state, whole.table].map(timeless));
      counts.compared++;
      guest.connect();
      await settled();
    }
    assert.ok(
      counts.gaps > 0 && counts.compared > 150 && counts.patch > 200,
      JSON.stringify(counts),
    );
  });
}

Deno.test("a log that scrolls costs its new lines alone", () => {
  const log = Array.from({ length: 31 }, (_, turn) => ({ turn, text: `Line ${turn}` }));
  const [before, after] = [log.slice(0, 30), log.slice(1)].map((log) => ({
    state: { view: { log } },
  }));
  const ops = patchBetween(before, after);
  assert.deepEqual([ops.map(({ op }) => op), patched(before, ops)], [["remove", "add"], after]);
});

Deno.test("in a race of 100, a viewer is sent under 500 bytes a move, and rivals the same frame", async () => {
  const { join } = openTable("wordle", { word: "crane" }, { startsAt: 100 });
  const players = await inTurn(Array(100).keys(), (at) => join(`Player ${at}`, { protocol: 2 }));
  for (const { messages } of players) messages.length = 0;
  for (const word of ["slate", "crane"]) for (const player of players) await player.move(word);
  assert.ok(JSON.stringify(players[0].messages).length / 200 < 500);
  assert.deepEqual(players[1].messages[0], players[99].messages[0]);
  assert.doesNotMatch(JSON.stringify(players[1].messages[0]), /SLATE/);
});

Deno.test("a patch between any two values gives the second, and leaves the first alone", () => {
  const value = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "x"),
      fc.array(tie("any"), { maxLength: 4 }),
      tie("object"),
    ),
    object: fc.dictionary(fc.constantFrom("a", "b", "c/d", "~1", "0"), tie("any")),
  })).object.map(plain);
  fc.assert(
    fc.property(value, value, (before, after) => {
      const kept = plain(before);
      assert.deepEqual(patched(before, plain(patchBetween(before, after))), after);
      assert.deepEqual(before, kept);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("a patch of many changes copies each part once, and leaves what it was given alone", () => {
  let reads = 0;
  const places = {
    get first() {
      return ++reads;
    },
  };
  const ops = Array.from(
    { length: 500 },
    (_, at) => ({ op: "add", path: `/places/${at}`, value: at }),
  );
  const after = patched({ places }, ops);
  assert.deepEqual([reads, Object.keys(after.places).length, Object.keys(places)], [1, 501, [
    "first",
  ]]);
});
