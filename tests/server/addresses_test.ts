import assert from "node:assert/strict";
import { parseAddress } from "../../src/cli/address.ts";
import { whereabouts } from "../../src/server/addresses.ts";
import { host } from "../../src/server/host.ts";
import { httpGet } from "../support/raw_socket.ts";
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
