// mDNS, between machines that exist only for the test.
import assert from "node:assert/strict";
import { makeNetwork, needsNetworks } from "../support/namespaces.ts";

const OWN_NETWORK = needsNetworks();

async function hostOn(machine, args) {
  const host = machine.start(["wordle", "--host", "--json", ...args]);
  const { url } = await host.waitFor(({ type }) => type === "listening");
  return Object.assign(host, { url });
}

Deno.test("tables are listed with game, owner and players, and joined", OWN_NETWORK, async () => {
  using network = makeNetwork(2);
  const [den, phone] = network.machines;
  den.ip("link add docker0 up type bridge");
  den.ip("address add 192.168.9.1/24 dev docker0");
  await using open = await hostOn(den, ["--name", "Ada"]);
  await using locked = await hostOn(den, ["--name", "Cy", "--password", "pw"]);
  await using _unannounced = await hostOn(den, ["--bind", "127.0.0.1", "--port", "0"]);
  assert.deepEqual([open.url, locked.url], ["http://10.77.0.1:7777", "http://10.77.0.1:7778"]);

  await using bo = phone.start(["--plain", "--name", "Bo"]);
  await bo.type("Join a table");
  await bo.waitForText(/1\. Wordle at Ada's table, 1 player: Ada\n/);
  await bo.waitForText(/2\. Wordle at Cy's table, 1 player, with a password\n +3\. Another/);
  await bo.type("2", "pw");
  await locked.waitFor(({ players }) => players?.includes("Bo"));

  await using script = phone.start(["--join", "--json"]);
  const { code, stderr } = await script.ended;
  assert.deepEqual([code, stderr], [
    1,
    "2 tables were found. Give an address: parlor --join ADDRESS\n",
  ]);
  const found = script.objects().map(({ type, owner, players }) => [type, owner, players]);
  assert.deepEqual(found, [["found", "Ada", 1], ["found", "Cy", 2]]);

  await locked.type("/quit");
  await locked.ended;
  await using di = phone.start(["--join", "--json", "--name", "Di"]);
  assert.deepEqual((await di.waitFor(({ type }) => type === "state")).players, ["Ada", "Di"]);
});

Deno.test(
  "where multicast is blocked, it says so and asks for an address",
  OWN_NETWORK,
  async () => {
    using network = makeNetwork(2);
    const [den, phone] = network.machines;
    for (const machine of network.machines) machine.blockMulticast();
    await using host = await hostOn(den, []);
    await using bo = phone.start(["--join", "--plain", "--name", "Bo"]);
    await bo.waitForText(/No table was found.*block.*\nThe address that the host shows/);
    await bo.type("not an address", den.address);
    await bo.waitForText(/is not an address/);
    await host.waitFor(({ players }) => players?.includes("Bo"));
  },
);

Deno.test(
  "a machine with no network hosts on loopback, and finds nothing",
  OWN_NETWORK,
  async () => {
    using network = makeNetwork(1);
    const [alone] = network.machines;
    alone.ip("link del eth0");
    await using host = await hostOn(alone, []);
    assert.equal(host.url, "http://127.0.0.1:7777");
    await using script = alone.start(["--join", "--json"]);
    await using astray = alone.start(["--host", "--bind", "10.77.0.9", "--json"]);
    assert.match((await script.ended).stderr, /^No table was found.*Give an address/);
    assert.match((await astray.ended).stderr, /^Cannot host there.*--bind/);
  },
);
