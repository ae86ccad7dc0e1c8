// Hosts, standbys and guests in one process, on one fake clock, joined by links that fail.
import { follow } from "../../src/client/following.ts";
import { TableClient } from "../../src/client/table_client.ts";
import { answerTo, BEAT_MS } from "../../src/table/standby/copy.ts";
import { Standby } from "../../src/table/standby/standby.ts";
import { newTable } from "../../src/table/state/state.ts";
import { Table } from "../../src/table/table.ts";
import { testServices } from "./table.ts";

const RESEND_MS = 200;

/** Like `fakeClock`, but quicker, since only promises are waited for between alarms. */
function simulatedTime() {
  const alarms = [];
  let now = 0;
  return {
    now: () => now,
    after(milliseconds, action) {
      const alarm = { at: now + milliseconds, action };
      alarms.splice(alarms.findLastIndex(({ at }) => at <= alarm.at) + 1, 0, alarm);
      return () => alarm.action = null;
    },
    async advance(milliseconds, isDone = () => false) {
      const end = now + milliseconds;
      while (alarms[0]?.at <= end && !isDone()) {
        const { at, action } = alarms.shift();
        now = at;
        action?.();
        for (let turn = 0; action && turn < 12; turn++) await null;
      }
      if (!isDone()) now = end;
    },
  };
}

/** A socket loses nothing in the middle: a lost packet holds up what follows until it is sent again. */
export function lossyNetwork(random, lossPercent = 0) {
  const time = simulatedTime();
  const machines = new Map();
  const delay = () =>
    random.integer(1, 8) + (random.integer(1, 100) <= lossPercent ? RESEND_MS : 0);

  function pipe(from, to) {
    const queue = [];
    const deliver = () => {
      if (from.isCut || to.isCut) return time.after(RESEND_MS, deliver);
      queue.shift()();
      if (queue.length > 0) time.after(random.integer(0, 1), deliver);
    };
    return (action) => queue.push(action) === 1 && time.after(delay(), deliver);
  }

  /** Gives the caller's end. `to.accept[path]` is given the other end, and gives its ear. */
  function connect(from, url, path, first, ear) {
    const to = machines.get(url);
    const ends = [{ machine: from, ear }, { machine: to, ear: null }];
    const [near, far] = ends.map((own, at) => {
      const other = ends[1 - at];
      const post = pipe(own.machine, other.machine);
      const arrive = (act) =>
        post(() => other.machine.run(() => !other.isClosed && other.ear && act(other.ear)));
      const close = () => {
        if (!own.isClosed) arrive(({ lost }) => lost());
        own.isClosed = true;
        own.machine.sockets.delete(close);
      };
      own.machine.sockets.add(close);
      const send = (message) => {
        const text = JSON.stringify(message);
        if (!own.isClosed) {
          arrive(({ message }) => (other.machine.heard?.push(text), message(JSON.parse(text))));
        }
      };
      return { send, close, post };
    });
    near.post(() => {
      if (to.isDead) return far.close();
      to.run(() => to.accept[path] ? ends[1].ear = to.accept[path](first, far) : far.close());
    });
    return near;
  }

  function machine(name) {
    const held = [];
    let [frozenAt, slept] = [null, 0];
    const self = {
      ...{
        name,
        url: `http://${name}`,
        accept: {},
        sockets: new Set(),
        isCut: false,
        isDead: false,
      },
      run: (action) => self.isDead ? null : frozenAt === null ? action() : held.push(action),
      connect: (...rest) => connect(self, ...rest),
      kill() {
        for (const close of self.sockets) close();
        self.isDead = true;
      },
      freeze: () => frozenAt = time.now(),
      thaw() {
        [slept, frozenAt] = [slept + time.now() - frozenAt, null];
        for (const action of held.splice(0)) time.after(0, () => self.run(action));
      },
      clock: {
        now: () => time.now() - slept,
        date: () => Date.UTC(2026, 2, 29) + time.now(),
        soon: (action) => self.clock.after(0, action),
        after(milliseconds, action) {
          let isCancelled = false;
          const cancel = time.after(milliseconds, () => self.run(() => isCancelled || action()));
          return () => (isCancelled = true, cancel());
        },
      },
      knock: (url, knock) =>
        new Promise((resolve) => {
          const settle = (epoch) => (line.close(), resolve(epoch ? { url, epoch } : null));
          const line = self.connect(url, "knock", knock, { message: settle, lost: settle });
          self.clock.after(knock.lostHost ? 8000 : 3000, settle);
        }),
    };
    machines.set(self.url, self);
    return self;
  }
  return { time, machine };
}

function openDoor(machine, answer) {
  machine.accept.knock = (knock, line) => {
    Promise.resolve(answer(knock)).then((epoch) => (epoch && line.send(epoch), line.close()));
  };
}

function serve(machine, state, inherited) {
  const services = testServices({ clock: machine.clock });
  const peers = { ...services.peers, knock: machine.knock };
  // The word list is loaded in real time, which a simulation does not wait for.
  const jobs = { ...services.jobs, vet: () => Promise.resolve({ ok: true }) };
  const table = new Table({ ...services, peers, jobs }, state, inherited);
  Object.assign(machine, { table, store: services.store });
  table.openTo({ port: 80, bind: null, password: null, allowedHosts: [] }, {
    url: machine.url,
    qr: [],
  });
  openDoor(machine, (knock) => answerTo(knock, table.state));
  machine.accept.standby = (offer, line) => table.succession.offer(offer, line);
  machine.accept.ws = (hello, line) => {
    const objection = table.objectionTo(hello, {});
    if (objection) return void (line.send({ type: "closed", ...objection }), line.close());
    const session = table.join(hello, { ...line, together: (action) => action() });
    return { message: (request) => session.receive(request), lost: () => session.close() };
  };
  return machine;
}

export function hostOn(machine, plan) {
  return serve(machine, newTable({ plan }));
}

export function guestOn(machine, host, identity = {}) {
  const dial = (hello, receiver) => machine.connect(machine.hostUrl, "ws", hello, receiver);
  const patience = { after: machine.clock.after, spread: () => 0.5 };
  const client = new TableClient(
    dial,
    { name: machine.name, role: "player", ...identity },
    patience,
  );
  Object.assign(machine, { client, hostUrl: host.url, messages: [] });
  client.listen((message) => message && machine.messages.push(message));
  const knock = (url, said) =>
    machine.knock(url, { ...said, lostHost: said.lostHost && !machine.standby });
  follow(client, ({ url }) => (machine.hostUrl = url, client.connect()), knock);
  client.connect();
  return machine;
}

export function standbyOn(machine, host, identity = { ownerKey: host.table.state.ownerKey }) {
  const { client } = guestOn(machine, host, { role: "spectator", ...identity });
  client.listen((message) => {
    if (message?.type !== "you" || machine.standby) return;
    const offer = { token: message.token, url: machine.url };
    machine.standby = new Standby({
      ...{ clock: machine.clock, beatMs: BEAT_MS, changed() {} },
      dial: (ear) => machine.connect(machine.hostUrl, "standby", offer, ear),
      takeOver: (inherited) => Promise.resolve(void serve(machine, inherited.state, inherited)),
    });
    openDoor(machine, (knock) => machine.standby.answer(knock));
  });
  return machine;
}
