// Networks and disks of a test's own, in Linux namespaces. Nothing in them reaches this machine's.
import { PLAY, startParlor } from "./cli.ts";

const PARLOR = [Deno.execPath(), ...PLAY];

function run(command, ...args) {
  try {
    return new Deno.Command(command, { args }).outputSync().success;
  } catch {
    return false;
  }
}

function ip(line) {
  if (!run("ip", ...line.split(" "))) throw new Error(`This failed: ip ${line}`);
}

function canMakeNetwork() {
  try {
    makeNetwork(2)[Symbol.dispose]();
    return true;
  } catch {
    return false;
  }
}

export const needsNetworks = () => ({ ignore: !canMakeNetwork() });
export const needsDisks = () => ({
  ignore: !run("unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", "/tmp"),
});

/** Machines at 10.77.0.1, 10.77.0.2 and so on, joined by a switch. Declare it with `using`. */
export function makeNetwork(size) {
  const id = `parlor-${crypto.randomUUID().slice(0, 8)}`;
  const hub = `${id}-hub`;
  const names = Array.from({ length: size }, (_, at) => `${id}-${at}`);
  const remove = () => [hub, ...names].forEach((name) => run("ip", "netns", "del", name));
  try {
    ip(`netns add ${hub}`);
    ip(`-n ${hub} link add switch up type bridge mcast_snooping 0`);
    return {
      machines: names.map((name, at) => addMachine(hub, name, at)),
      [Symbol.dispose]: remove,
    };
  } catch (error) {
    remove();
    throw error;
  }
}

function addMachine(hub, name, at) {
  const address = `10.77.0.${at + 1}`;
  ip(`netns add ${name}`);
  ip(`-n ${hub} link add port${at} type veth peer name eth0 netns ${name}`);
  ip(`-n ${hub} link set port${at} master switch up`);
  ip(`-n ${name} address add ${address}/24 dev eth0`);
  for (const link of ["lo", "eth0"]) ip(`-n ${name} link set ${link} up`);
  return {
    address,
    ip: (line) => ip(`-n ${name} ${line}`),
    /** As a guest network does: addresses still work. */
    blockMulticast: () => ip(`-n ${hub} link set port${at} type bridge_slave mcast_flood off`),
    start: (args) => startParlor(args, { command: ["ip", "netns", "exec", name, ...PARLOR] }),
  };
}

/** A `command` that runs Parlor after `script`, whose mounts nobody else sees. */
export function afterMounting(script) {
  return ["unshare", "-rm", "sh", "-ec", `${script}; exec "$@"`, "sh", ...PARLOR];
}
