import assert from "node:assert/strict";
import { parseAddress } from "../../src/cli/address.ts";
import { whereabouts } from "../../src/server/addresses.ts";
import { host } from "../../src/server/host.ts";
import { makeNetwork, needsNetworks } from "../support/namespaces.ts";
import { until } from "../support/waiting.ts";
import { greet, httpGet } from "../support/raw_socket.ts";
import { serveTable } from "../support/server.ts";
import { openTable } from "../support/table.ts";

function interfaces(addresses) {
  return Object.entries(addresses).map(([name, address]) => (
    { name, address, family: address.includes(":") ? "IPv6" : "IPv4" }
  ));
}

const LAPTOP = interfaces({
  lo: "127.0.0.1",
  docker0: "172.17.0.1",
  "vEthernet (WSL)": "192.168.80.1",
  tailscale0: "100.64.0.7",
  eth1: "169.254.3.3",
  wlan0: "10.0.0.23",
  wlan6: "fe80::1",
});

Deno.test("the real network is preferred to containers and VPNs, which are listed", () => {
  const { url, otherUrls, onLoopback } = whereabouts(null, 7777, LAPTOP);
  assert.deepEqual([url, onLoopback], ["http://10.0.0.23:7777", false]);
  assert.deepEqual(otherUrls, [
    "http://192.168.80.1:7777 (vEthernet (WSL))",
    "http://172.17.0.1:7777 (docker0)",
    "http://100.64.0.7:7777 (tailscale0)",
    "http://169.254.3.3:7777 (eth1)",
  ]);
});

Deno.test("a bound table is announced on that address alone, and on loopback nowhere", () => {
  const cases = [
    ["172.17.0.1", LAPTOP, "http://172.17.0.1:1", ["172.17.0.1"]],
    ["127.0.0.1", LAPTOP, "http://127.0.0.1:1", []],
    ["localhost", LAPTOP, "http://localhost:1", []],
    ["::1", LAPTOP, "http://[::1]:1", []],
    ["0.0.0.0", interfaces({ lo: "127.0.0.1" }), "http://127.0.0.1:1", []],
  ];
  for (const [bind, known, ...expected] of cases) {
    const { url, lanAddresses, otherUrls } = whereabouts(bind, 1, known);
    assert.deepEqual([url, lanAddresses, otherUrls], [...expected, []]);
  }
});

Deno.test("a taken port is passed over, unless it was asked for", async () => {
  await using first = await serveTable("wordle", {});
  const port = Number(new URL(first.url).port);
  await using second = await serveTable("wordle", {}, { hosting: { port, orNextPort: true } });
  assert.ok(Number(new URL(second.url).port) > port);
  assert.equal((await httpGet(second.url, "/")).status, 200);
  const asked = { port, bind: "127.0.0.1", password: null, allowedHosts: [], orNextPort: false };
  const { reason } = await host(openTable().table, asked);
  assert.equal(reason, `Port ${port} is taken. Choose another with --port.`);
});

Deno.test("an address is a host, a host and port, or a printed link", () => {
  const cases = {
    "den.local": "den.local:7777",
    " 10.0.0.2:8000 ": "10.0.0.2:8000",
    "10.0.0.2:80": "10.0.0.2:80",
    "[::1]:9": "[::1]:9",
    "http://10.0.0.2:7778/?watch": "10.0.0.2:7778",
    "two words": undefined,
    "10.0.0.2:99999": undefined,
    "": undefined,
  };
  for (const [typed, host] of Object.entries(cases)) {
    assert.equal(parseAddress(typed).value?.host, host, typed);
  }
  assert.deepEqual(parseAddress("http://den:1/#password=a%20b&owner=c").value, {
    host: "den:1",
    password: "a b",
    ownerKey: "c",
  });
});

Deno.test("Wi-Fi outranks VirtualBox's adapter, the default route comes first, and the owner before all", () => {
  const windows = interfaces({
    "Ethernet 2": "192.168.57.1",
    "Ethernet": "192.168.0.4",
    "Wi-Fi": "10.0.0.23",
  });
  windows[0].mac = "0a:00:27:00:00:12";
  const preferences = [{}, { routed: "10.0.0.23" }, { routed: "192.168.57.1" }, {
    routed: "10.0.0.23",
    chosen: "192.168.57.1",
  }];
  assert.deepEqual(preferences.map((each) => whereabouts(null, 1, windows, each).lanAddresses[0]), [
    "192.168.0.4",
    "10.0.0.23",
    "192.168.0.4",
    "192.168.57.1",
  ]);
});

Deno.test(
  "the link follows the default route, the owner's choice and a change of address",
  needsNetworks(),
  async () => {
    using network = makeNetwork(2);
    const [laptop, other] = network.machines;
    for (
      const line of [
        "link add spare type veth peer name spare2",
        "address add 192.168.9.1/24 dev spare",
        "link set spare up",
        "link set spare2 up",
        "route add default via 10.77.0.2",
      ]
    ) laptop.ip(line);
    await using host = laptop.start(["wordle", "--host", "--json", "--port", "7777"]);
    const urls = () => host.objects().flatMap(({ url }) => url ?? []);
    await host.waitFor(({ type }) => type === "state");
    await host.type("/address 192.168.9.1");
    await until(() => urls().length === 2);
    for (
      const line of [
        "address del 10.77.0.1/24 dev eth0",
        "link del spare",
        "address add 10.77.0.9/24 dev eth0",
      ]
    ) laptop.ip(line);
    await until(() => urls().at(-1) === "http://10.77.0.9:7777");
    assert.deepEqual(urls().slice(0, 2), ["http://10.77.0.1:7777", "http://192.168.9.1:7777"]);
    const found = await until(async () => {
      await using seeker = other.start(["--join", "--json"]);
      await seeker.endInput();
      await seeker.ended;
      return seeker.objects().find(({ type }) => type === "found");
    });
    assert.equal(found.host, "10.77.0.9:7777");
  },
);

Deno.test("a socket is closed with a standard code", async () => {
  const served = await serveTable("wordle", {}, { hosting: { password: "owl" } });
  const hellos = [{ protocol: 9 }, {}, { password: "owl" }];
  const guests = await Promise.all(hellos.map((hello) => greet(served.url, hello)));
  await Promise.all(guests.map(({ outcome }) => outcome()));
  await served[Symbol.asyncDispose]();
  assert.deepEqual(await Promise.all(guests.map(({ closed }) => closed)), [1002, 1008, 1001]);
});
