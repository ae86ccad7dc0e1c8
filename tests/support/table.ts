// A table in memory, with a clock that moves only when told to.
import { GAMES } from "./games.ts";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { newTable, Table } from "../../src/table/table.ts";
import { createLexicon } from "../../src/words/lexicon.ts";
import { openShelf } from "../../src/words/shelf.ts";
import { InlineThinker } from "../../src/workers/thinker.ts";

export function fakeClock(start = new Date(2026, 2, 29, 12).getTime()) {
  let now = start;
  const alarms = new Set();
  const nextBy = (time) =>
    [...alarms].filter(({ at }) => at <= time).sort((a, b) => a.at - b.at)[0];
  return {
    now: () => now,
    after(milliseconds, action) {
      const alarm = { at: now + milliseconds, action };
      alarms.add(alarm);
      return () => alarms.delete(alarm);
    },
    async advance(milliseconds) {
      const end = now + milliseconds;
      for (let alarm = nextBy(end); alarm; alarm = nextBy(end)) {
        alarms.delete(alarm);
        now = alarm.at;
        await alarm.action();
      }
      now = end;
    },
  };
}

export function testServices(
  { store = storeOn(Database.inMemory()), clock = fakeClock(), ownWords = null } = {},
) {
  const words = createLexicon(ownWords);
  const { matches, records } = store;
  const thinker = new InlineThinker(GAMES, words);
  return { games: GAMES, words, shelf: openShelf(store), matches, records, thinker, clock, store };
}

/** `opening` may hold `startsAt`, `openBoards`, `saved`, and what `testServices` takes. */
export function openTable(game = "wordle", options = {}, opening = {}) {
  const services = testServices(opening);
  const saved = opening.saved ?? newTable({ plan: { game, options }, ...opening });
  const table = new Table(services, saved);
  const join = (name, hello) => joinTable(table, name, hello);
  const joinAsOwner = (name, hello) => join(name, { ownerKey: table.ownerKey, ...hello });
  return { table, saved, ...services, join, joinAsOwner };
}

/** Messages go through JSON, as they would over a socket. */
export function joinTable(table, name, hello = {}) {
  const messages = [];
  const peer = {
    send: (message) => messages.push(JSON.parse(JSON.stringify(message))),
    close() {},
  };
  const session = table.join({ type: "hello", protocol: 1, name, role: "player", ...hello }, peer);
  const last = (type) => messages.findLast((message) => message.type === type);
  /** Gives the messages that the request brought. */
  const send = (request) => {
    const before = messages.length;
    session.receive(request);
    return messages.slice(before);
  };
  return {
    messages,
    last,
    send,
    move: (command) => send({ type: "move", command }),
    /** For requests that are answered later, such as hints and reports. */
    async ask(request) {
      const before = messages.length;
      session.receive(request);
      await new Promise((resolve) => setTimeout(resolve));
      return messages.slice(before);
    },
    drop: () => session.close(),
    get state() {
      return last("state");
    },
  };
}
