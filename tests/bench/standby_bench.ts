// How long guests take to be playing again after their host goes, and what a standby adds to a move.
import { startHost } from "../support/cli.ts";
import { median, printTable, quantile } from "../support/figures.ts";
import {
  followingGuest,
  isListening,
  isReady,
  ownerKeyOf,
  startStandby,
} from "../support/standby.ts";
import { inTurn } from "../support/table.ts";
import { sleep, until } from "../support/waiting.ts";

const GAME = ["wordle", "--word", "crane", "--tries", "12", "--watch"];
const WORDS = "about black cloud dream early field ghost house ivory jelly".split(" ");
const GUESTS = 8;
const MATCHES = 5;

async function openEvening(stack, hasStandby) {
  const host = stack.use(await startHost(GAME));
  const standby = hasStandby && stack.use(startStandby(host.ownerUrl, ["--watch"]));
  if (standby) await standby.waitFor(isReady);
  const ownerKey = ownerKeyOf(host.ownerUrl);
  const guests = await inTurn(
    Array(GUESTS).keys(),
    async (at) => stack.use(await followingGuest(host.url, `Guest ${at}`, { ownerKey }, {})),
  );
  await guests[0].request({ type: "start" });
  return { host, standby, guests };
}

/** From the signal until every guest has had a move acknowledged by the new host. */
async function recoveryMs(signal) {
  await using stack = new AsyncDisposableStack();
  const { host, standby, guests } = await openEvening(stack, true);
  await Promise.all(guests.map((guest) => guest.move(WORDS[0])));
  const since = performance.now();
  Deno.kill(host.pid, signal);
  await Promise.all(guests.map((guest) => guest.move(WORDS[1])));
  const took = performance.now() - since;
  const { url } = await standby.waitFor(isListening);
  await until(() => guests.every((guest) => guest.isAt(url)));
  return took;
}

/** The two tables take turns, so that both meet the same noise. */
async function moveTimes() {
  await using stack = new AsyncDisposableStack();
  const tables = [await openEvening(stack, false), await openEvening(stack, true)];
  const times = [[], []];
  for (let match = 0; match < MATCHES; match++) {
    for (const word of WORDS) {
      for (let turn = 0; turn < 2 * GUESTS; turn++) {
        const since = performance.now();
        const { ok, reason } = await tables[turn % 2].guests[turn >> 1].move(word);
        if (!ok) throw new Error(reason);
        times[turn % 2].push(performance.now() - since);
        await sleep(5);
      }
    }
    for (const { guests } of tables) await guests[0].request({ type: "again" });
    await until(() =>
      tables.every(({ guests }) => guests.every(({ known }) => known.state.moves === 0))
    );
  }
  return times;
}

const faults = [["Killed", "SIGKILL", 5], ["Silent", "SIGSTOP", 2]];
printTable(
  await inTurn(faults, async ([host, signal, trials]) => {
    const times = await inTurn(Array(trials).keys(), () => recoveryMs(signal));
    const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
    return {
      "Host": host,
      "Trials": trials,
      [`${GUESTS} guests playing again, median`]: seconds(median(times)),
      "Slowest": seconds(Math.max(...times)),
    };
  }),
);

const times = await moveTimes();
printTable(times.map((each, at) => ({
  "Standby": at ? "Ready" : "None",
  "Moves": each.length,
  "Acknowledged, median": `${median(each).toFixed(2)} ms`,
  "95th percentile": `${quantile(each, 0.95).toFixed(2)} ms`,
  "Median against none": `${(median(each) / median(times[0])).toFixed(2)}×`,
})));
