// Kills, freezes and cuts hosts and standbys during a series, in network namespaces of its own, and
// counts the acknowledged moves that were lost. FAULTS=200 is the whole soak.
import { seededRandom } from "../../src/core/random.ts";
import { printTable } from "../support/figures.ts";
import { tempFolder } from "../support/files.ts";
import { makeNetwork } from "../support/namespaces.ts";
import { followingGuest, isListening, ownerKeyOf } from "../support/standby.ts";
import { inTurn } from "../support/table.ts";
import { sleep, until } from "../support/waiting.ts";

const FAULTS = Number(Deno.env.get("FAULTS") ?? 12);
const TABLES = Number(Deno.env.get("TABLES") ?? 6);
const SEED = Deno.env.get("SEED") ?? "soak";
const SERIES = { word: "crane", tries: 12, rounds: 500, seconds: 600 };
const WORDS = "about black cloud dream early field ghost house ivory jelly knife".split(" ");
const LONGEST_FAULT_MS = 14_000;

/** The guests are in this process, so it needs a network that is not the machine's. */
if (!Deno.args.includes("inside")) {
  const args = ["--net", Deno.execPath(), "run", "--allow-all", import.meta.filename, "inside"];
  Deno.exit((await new Deno.Command("unshare", { args }).spawn().status).code);
}

function plugIn(machine) {
  machine.ip(`link set eth0 netns ${Deno.pid}`);
  for (const line of [`address add ${machine.address}/24 dev eth0`, "link set eth0 up"]) {
    new Deno.Command("ip", { args: line.split(" ") }).outputSync();
  }
}

/** A machine keeps its data folder, so that the table keeps coming back to old saves of itself. */
function laptop(stack, machine) {
  const { path } = stack.use(tempFolder());
  let starts = 0;
  const self = {
    url: `http://${machine.address}:7777`,
    start(...args) {
      const own = ["--watch", "--json", "--bind", machine.address, "--data-dir", path];
      self.name = `Laptop ${machine.address.split(".")[3]}-${++starts}`;
      self.process = stack.use(machine.start([...args, ...own, "--name", self.name]));
    },
    kill: [() => self.process.kill(), () => {}],
    freeze: [
      () => Deno.kill(self.process.pid, "SIGSTOP"),
      () => Deno.kill(self.process.pid, "SIGCONT"),
    ],
    cut: [() => machine.ip("link set eth0 down"), () => machine.ip("link set eth0 up")],
    isHost: () => self.process.text.stdout.includes('"type":"listening"'),
  };
  return self;
}

async function nextRound([owner, ...others]) {
  const { table: { series }, state: { match } } = owner.known;
  const goesOn = series && series.round < series.rounds;
  await owner.request(goesOn ? { type: "next" } : { type: "start", options: SERIES });
  await until(() =>
    [owner, ...others].every(({ known: { state } }) =>
      state.status === "playing" && state.match !== match
    )
  );
}

/** Guesses close together around the fault, and a few more while it lasts. Gives the answers to come. */
async function guessAround(guest, random, lastsMs) {
  const pauses = WORDS.slice(1).map((_, at) => random.integer(0, at < 7 ? 60 : lastsMs >> 2));
  const answers = [];
  for (const [at, pause] of pauses.entries()) {
    await sleep(pause);
    answers.push(guest.move(WORDS[at]));
  }
  return answers;
}

async function strike({ host, standby, guests, random }) {
  const side = random.integer(0, 1) ? "host" : "standby";
  const kind = ["kill", "freeze", "cut"][random.integer(0, 2)];
  const lastsMs = kind === "kill"
    ? 500
    : random.integer(300, side === "host" ? LONGEST_FAULT_MS : 6000);
  const [begin, end] = (side === "host" ? host : standby)[kind];
  const playing = guests.map((guest, at) =>
    guessAround(guest, seededRandom(SEED, `${lastsMs} ${at}`), lastsMs)
  );
  await sleep(random.integer(0, 220));
  begin();
  await sleep(lastsMs);
  end();
  const answers = await Promise.all((await Promise.all(playing)).map((each) => Promise.all(each)));
  const isWith = ({ url }) => guests.every((guest) => guest.isAt(url));
  const isDead = (which) => kind === "kill" && side === which;
  const hasGivenWay = () =>
    isDead("host") || host.process.text.stderr.split("has moved to").length > host.moves;
  // A last move, acknowledged while the standby is ready, shows that no takeover is still to come.
  const lasts = await Promise.all(guests.map((guest) => guest.move(WORDS.at(-1))));
  await until(() =>
    standby.isHost() ? isWith(standby) && hasGivenWay() : isWith(host) &&
      (isDead("standby") || guests.every(({ known }) => known.table.standby.ready))
  );
  const acknowledged = answers.map((each, at) =>
    WORDS.filter((_, word) => [...each, lasts[at]][word].ok)
  );
  return {
    fault: `${side}, ${kind}`,
    acknowledged,
    moved: standby.isHost(),
    isStandbyDead: isDead("standby"),
  };
}

async function count(guests, acknowledged) {
  await Promise.all(guests.map((guest) => guest.request({ type: "ping" })));
  const tally = { moves: 0, lost: 0, doubled: 0 };
  for (const [at, { known: { state } }] of guests.entries()) {
    const rows = state.view.boards[state.seat].rows.map(({ word }) => word.toLowerCase());
    tally.moves += acknowledged[at].length;
    tally.lost += acknowledged[at].filter((word) => !rows.includes(word)).length;
    tally.doubled += rows.length - new Set(rows).size;
  }
  return tally;
}

async function soakTable(machines, number, take) {
  await using stack = new AsyncDisposableStack();
  const random = seededRandom(SEED, `table ${number}`);
  let [host, standby] = machines.map((machine) => laptop(stack, machine));
  host.start("wordle", "--host");
  const ownerKey = ownerKeyOf((await host.process.waitFor(isListening)).ownerUrl);
  const guests = await inTurn(
    ["Ada", "Ben", "Cy"],
    async (name) => stack.use(await followingGuest(host.url, name, { ownerKey }, {})),
  );
  const results = [];
  let needsStandby = true;
  while (take()) {
    if (needsStandby) standby.start("--join", `${host.url}/#owner=${ownerKey}`, "--standby");
    await nextRound(guests);
    await until(() =>
      guests.every(({ known: { table } }) =>
        table.standby?.ready && table.standby.name === standby.name
      )
    );
    host.moves = host.process.text.stderr.split("has moved to").length;
    const { acknowledged, isStandbyDead, ...result } = await strike({
      host,
      standby,
      guests,
      random,
    });
    results.push({ ...result, ...await count(guests, acknowledged) });
    if (result.moved) [host, standby] = [standby, host];
    needsStandby = result.moved || isStandbyDead;
    if (needsStandby) await standby.process.kill();
  }
  return results;
}

using network = makeNetwork(1 + 2 * TABLES);
const [own, ...machines] = network.machines;
plugIn(own);
let left = FAULTS;
const tables = await Promise.allSettled(
  Array.from(
    { length: TABLES },
    (_, at) => soakTable(machines.slice(2 * at, 2 * at + 2), at, () => left-- > 0),
  ),
);
const results = tables.flatMap(({ value = [] }) => value);
const groups = [...Object.entries(Object.groupBy(results, ({ fault }) => fault)).sort(), [
  "all",
  results,
]];
const total = (some, name) => some.reduce((sum, each) => sum + each[name], 0);
printTable(groups.map(([fault, some]) => ({
  "Fault": fault,
  "Times": some.length,
  "Takeovers": total(some, "moved"),
  "Moves acknowledged": total(some, "moves"),
  "Lost": total(some, "lost"),
  "Doubled": total(some, "doubled"),
})));
for (const { reason } of tables) if (reason) console.error(reason);
if (results.length < FAULTS || total(results, "lost") + total(results, "doubled") > 0) {
  Deno.exitCode = 1;
}
