// A roomful of players at a table in memory, some doing better than others.
import { playByAdvice } from "./advice.ts";
import { inTurn } from "./table.ts";

const NAMES =
  ("Ada,Bo,Maximilian Oyelowo-W,Priya,Grandma Jo,Kenji,Zoë,Mohammed Al-Mansouri,Inés,Tom," +
    "Wanjiru,Lars,Mei,Oluwaseun,Fatima,Uncle Pete,Noor,Diego,Anneliese,Sam,Yusuf,Freya,Chidi,Rosa," +
    "Ivan,Leilani,Hugo,Amara,Jun,Bartholomew").split(",");

export const nameAt = (at) => at < NAMES.length ? NAMES[at] : `Guest ${at + 1}`;

/** The first is the owner. Under protocol 2 they cost less, and have no `state` to read. */
export function seatCrowd(opened, size, name = nameAt, protocol = 1) {
  const join = (at) => (at ? opened.join : opened.joinAsOwner)(name(at), { protocol });
  return inTurn(Array(size).keys(), join);
}

/** Each player makes up to `most` moves: good ones, after a few of their own from `openers`. */
export function playUnevenly(players, most, openers = []) {
  return inTurn(players.entries(), async ([at, player]) => {
    const own = openers.slice(at % 5, at % 5 + at % 4);
    for (const command of own) await player.move(command);
    await playByAdvice(player, Math.round(most * ((at * 7 + most) % 10) / 9));
  });
}
