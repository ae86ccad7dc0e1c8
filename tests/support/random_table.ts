// A crowd that does whatever comes to mind at a table, from a seed.
import { seededRandom } from "../../src/core/random.ts";

const KITS = Object.fromEntries(
  await Promise.all(
    ["wordle", "hangman", "dungeon", "frostline"].map(async (
      id,
    ) => [id, await import(`../games/${id}/conformance.ts`)]),
  ),
);

/** `guests` have `state`, `send` and `last`. The first is the owner. Gives a function that does one thing. */
export function randomActs(seed, guests, clock) {
  const random = seededRandom(seed, "acts");
  const [owner] = guests;
  const anyone = () => random.pick(guests);
  const move = () => {
    const guest = anyone();
    const { game, view, turn, seat } = guest.state;
    return turn.includes(seat) &&
      guest.send({ type: "move", command: KITS[game].anyMove(view, random) });
  };
  const start = () => {
    const options = random.pick([{}, { race: true }, { rounds: 2, seconds: 20, teams: 2 }]);
    return owner.send({
      type: "start",
      game: random.pick(Object.keys(KITS)),
      options: { rounds: 0, teams: 0, seed: `${random.integer(0, 999)}`, ...options },
    });
  };
  const acts = [
    ...Array(14).fill(move),
    start,
    () => anyone().send({ type: random.pick(["sit", "sit", "watch", "giveup"]) }),
    () => anyone().send({ type: "follow", seat: random.integer(0, 2) }),
    () =>
      owner.send({
        type: random.pick(["pause", "continue", "continue", "next", "restart", "end"]),
      }),
    () =>
      owner.send({
        type: "rules",
        rules: { openBoards: random.pick([true, false]), graceSeconds: 5 },
      }),
    () =>
      owner.send({
        type: "rename",
        name: anyone().last("you").name,
        to: `Name ${random.integer(1, 99)}`,
      }),
    () => clock.advance(random.integer(0, 6000)),
  ];
  return () => random.pick(acts)();
}
