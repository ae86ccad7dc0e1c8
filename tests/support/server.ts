// The real server on loopback, in this process, and plain sockets to it.
import { host } from "../../src/server/host.ts";
import { systemClock } from "../../src/table/clock.ts";
import { valueOf } from "./rules.ts";
import { openTable } from "./table.ts";
import { until } from "./waiting.ts";

/** Declare it with `await using`. `hosting` adds to the server's options. */
export async function serveTable(game, options, { hosting, ...opening } = {}) {
  const opened = openTable(game, options, { clock: systemClock(), invitation: null, ...opening });
  const usual = { port: 0, bind: "127.0.0.1", password: null, allowedHosts: [], orNextPort: false };
  const served = valueOf(await host(opened.table, { ...usual, ...hosting }));
  return {
    ...opened,
    url: served.address.where.url,
    ownerUrl: `${served.address.where.url}/#owner=${opened.table.state.ownerKey}`,
    async [Symbol.asyncDispose]() {
      await opened.table.close();
      await served.close();
    },
  };
}

/** An open socket that has said nothing yet. */
export async function openSocket(url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  const frames = [];
  socket.onmessage = ({ data }) => frames.push(data);
  const closed = new Promise((resolve) => socket.onclose = resolve);
  await Promise.race([new Promise((resolve) => socket.onopen = resolve), closed]);
  const messages = () => frames.map((frame) => JSON.parse(frame));
  return {
    socket,
    frames,
    closed,
    messages,
    send: (message) => socket.send(JSON.stringify(message)),
    waitFor: (test) =>
      until(() => messages().findLast(test), () => `${test}\n${frames.join("\n")}`),
  };
}

/** A socket that has been welcomed. */
export async function joinSocket(url, name, hello = {}) {
  const guest = await openSocket(url);
  guest.send({ type: "hello", protocol: 1, name, role: "player", ...hello });
  return { ...guest, you: await guest.waitFor(({ type }) => type === "you") };
}
