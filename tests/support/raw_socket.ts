// Connections to a host on loopback that do what a browser would not.
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { WebSocket } from "ws";
import { until } from "./waiting.ts";

const UPGRADE = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** Gives `{ status, headers }`. The path is sent as it is written. */
export function httpGet(url, path, headers = {}) {
  return new Promise((resolve, reject) => {
    const settle = (response, stream = response.socket) => {
      resolve({ status: response.statusCode, headers: response.headers });
      stream.destroy();
    };
    request({ host: "127.0.0.1", port: new URL(url).port, path, headers, agent: false }, settle)
      .on("upgrade", settle).on("error", reject).end();
  });
}

export async function upgradeStatus(url, headers = {}, path = "/ws") {
  return (await httpGet(url, path, { ...UPGRADE, ...headers })).status;
}

/** A TCP connection that has said nothing. `closed` settles when the host ends it. */
export async function openStream(url, localAddress = "127.0.0.1") {
  const stream = connect({ host: "127.0.0.1", port: Number(new URL(url).port), localAddress });
  const closed = new Promise((resolve) => stream.on("error", () => {}).on("close", resolve));
  await Promise.race([new Promise((resolve) => stream.on("connect", resolve)), closed]);
  return { stream: stream.resume(), closed };
}

/** The same, just after its upgrade to a WebSocket. */
export async function openUpgraded(url) {
  const opened = await openStream(url);
  opened.stream.write(upgradeRequest(url, "/ws"));
  await once(opened.stream, "data");
  return opened;
}

export function upgradeRequest(url, path) {
  const headers = Object.entries({ Host: new URL(url).host, ...UPGRADE });
  return [`GET ${path} HTTP/1.1`, ...headers.map((header) => header.join(": ")), "", ""].join(
    "\r\n",
  );
}

/** The start of a masked text frame. Its mask is zero, so the payload follows unchanged. */
export function frameHeader(length) {
  const header = new DataView(new ArrayBuffer(14));
  header.setUint16(0, 0x81ff);
  header.setBigUint64(2, BigInt(length));
  return new Uint8Array(header.buffer);
}

/** Says hello through `ws`, which can choose its own address, stop reading, and ignore pings. */
export async function greet(url, hello = {}, options = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data))).on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify(message));
  const waitFor = (test) =>
    until(() => messages.findLast(test), () => `${test}\n${JSON.stringify(messages.slice(-5))}`);
  send({ type: "hello", protocol: 1, name: "Guest", role: "spectator", ...hello });
  const outcome = () => waitFor(({ type }) => type === "you" || type === "closed");
  return { socket, messages, closed, send, waitFor, outcome };
}
