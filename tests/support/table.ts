// A table in memory, with a clock that moves only when told to.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Database } from "../../src/storage/database.ts";
import { storeOn } from "../../src/storage/store.ts";
import { restore } from "../../src/table/resuming.ts";
import { newTable } from "../../src/table/state/state.ts";
import { Table } from "../../src/table/table.ts";
import { openDictionaries, withDictionaries } from "../../src/words/dictionaries.ts";
import { jobsOver } from "../../src/workers/jobs.ts";
import { LOADED } from "./games.ts";
import { asList } from "./rules.ts";

const running = new Set();

/** Waits until every table in this file has done all that it can without time passing. */
export async function settled() {
  do {
    await Promise.allSettled([...running]);
    await nextTurn();
    await nextTurn();
  } while (running.size > 0);
}

export function fakeClock(start = new Date(2026, 2, 29, 12).getTime()) {
  let now = 0;
  const alarms = new Set();
  const nextBy = (time) =>
    [...alarms].filter(({ at }) => at <= time).sort((a, b) => a.at - b.at)[0];
  return {
    now: () => now,
    date: () => start + now,
    setDate: (date) => start = date - now,
    soon: (action) => void nextTurn().then(action),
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
        alarm.action();
        await settled();
      }
      now = end;
    },
  };
}

function tracked(job) {
  return (input) => {
    const answer = job(input);
    running.add(answer);
    return answer.finally(() => running.delete(answer));
  };
}

export function testServices(
  { store = storeOn(Database.inMemory()), clock = fakeClock(), ownWords = null, games = LOADED } =
    {},
) {
  const jobs = Object.entries(jobsOver({ games, store, ownWords: asList(ownWords) }));
  return {
    ...{ ...store, store, games, clock },
    peers: { knock: () => Promise.resolve(null), beatMs: 250, wordsFor: () => null },
    jobs: Object.fromEntries(jobs.map(([name, job]) => [name, tracked(job)])),
    rememberName: (name) => store.settings.set("name", name),
    withChoices: (about) => withDictionaries(about, openDictionaries(store)),
  };
}

/** `opening` may hold `series`, `startsAt`, `openBoards`, `state`, and what `testServices` takes. */
export function openTable(game = "wordle", options = {}, opening = {}) {
  const services = testServices(opening);
  const plan = { game, options, ...opening.series && { series: opening.series } };
  const table = new Table(services, opening.state ?? newTable({ plan, ...opening }));
  const { id, ownerKey } = table.state;
  if (opening.invitation !== null) {
    const hosting = { port: 7777, bind: null, password: null, allowedHosts: [] };
    table.openTo(hosting, opening.invitation ?? { url: "http://192.168.1.20:7777", qr: [] });
  }
  const join = (name, hello, arrival) => joinTable(table, name, hello, arrival);
  const joinAsOwner = (name, hello) => join(name, { ownerKey, ...hello });
  /** The same table after a crash, as another process would read it. */
  const resume = async (more = {}) => {
    const store = storeOn(services.database);
    const state = await restore(services, store.tables.table(id));
    return openTable(game, options, { ...opening, clock: fakeClock(), store, state, ...more });
  };
  return { table, ...services, join, joinAsOwner, resume };
}

/** Messages go through JSON, as they would over a socket. */
export async function joinTable(table, name, given = {}, arrival = {}) {
  const messages = [];
  const peer = {
    send: (message) => messages.push(JSON.parse(JSON.stringify(message))),
    together: (action) => action(),
    close() {},
  };
  const hello = { type: "hello", protocol: 1, name, role: "player", ...given };
  const objection = table.objectionTo(hello, arrival);
  if (objection) messages.push({ type: "closed", ...objection });
  const session = objection ? null : table.join(hello, peer, arrival);
  const last = (type) => messages.findLast((message) => message.type === type);
  /** Gives the messages that the request brought. */
  const send = async (request) => {
    const before = messages.length;
    session.receive(request);
    await settled();
    return messages.slice(before);
  };
  await settled();
  return {
    messages,
    last,
    send,
    move: (command) => send({ type: "move", command }),
    async drop() {
      session.close();
      await settled();
    },
    get token() {
      return last("you").token;
    },
    get state() {
      return last("state");
    },
  };
}

/** Does something for each item, one after another, and gives the results. */
export function inTurn(items, act) {
  return Array.fromAsync(items, act);
}
