// Three servers behind one shape. `greet` answers a spectator's frames until it gives true, and
// `move` causes one broadcast. The baselines send whatever state Parlor has just sent.
import { startHost, startParlor } from "../../support/cli.ts";
import { joinSocket } from "../../support/server.ts";
import { openLightSocket } from "./light_socket.ts";

const SEATS = 4;
const GUESSES = ["slate", "moist", "pound", "light", "fudge"];

export async function startOurs() {
  const server = await startHost(["wordle", "--watch"]);
  const ownerKey = new URL(server.ownerUrl).hash.split("=")[1];
  const players = [];
  for (let seat = 0; seat < SEATS; seat++) {
    players.push(await joinSocket(server.url, `Player ${seat + 1}`, { ownerKey }));
  }
  const script = [
    [0, { type: "start", options: { word: "crane" } }],
    ...GUESSES.flatMap((command) => players.map((_, seat) => [seat, { type: "move", command }])),
  ];
  let step = 0;
  return {
    name: "Parlor",
    server,
    path: "/ws",
    hello: JSON.stringify({ type: "hello", protocol: 1, name: "Spectator", role: "spectator" }),
    greet: (text) => text.startsWith('{"type":"you"'),
    move() {
      const [seat, request] = script[step++ % script.length];
      players[seat].send({ ...request, id: step });
    },
  };
}

export async function startFloor() {
  const server = await startScript("floor.ts");
  const mover = await openLightSocket(server.url, "/", () => {});
  const greet = (text) => text === "welcome";
  return { name: "Deno.serve", server, path: "/", hello: "watch", greet, move: mover.send };
}

/** Engine.IO opens with 0 and pings with 2. Socket.IO connects with 40 and sends events with 42. */
export async function startSocketIo() {
  const server = await startScript("socket_io.ts");
  const path = "/socket.io/?EIO=4&transport=websocket";
  const keepAlive = (bytes, socket) => bytes.length === 1 && socket.send("3");
  const connected = Promise.withResolvers();
  const mover = await openLightSocket(server.url, path, (bytes, socket) => {
    keepAlive(bytes, socket);
    if (String(bytes).startsWith("0")) socket.send("40");
    if (String(bytes).startsWith("40")) connected.resolve();
  });
  await connected.promise;
  return {
    name: "socket.io",
    server,
    path,
    keepAlive,
    greet(text, socket) {
      if (text.startsWith("0")) socket.send("40");
      if (text.startsWith("40")) socket.send('42["watch"]');
      return text.includes("welcome");
    },
    move: (state) => mover.send(`42["move",${state}]`),
  };
}

async function startScript(name) {
  const run = ["run", "--allow-all", "--quiet", "--no-config", "--no-lock"];
  const server = startParlor([`${import.meta.dirname}/${name}`], {
    program: run,
  });
  return Object.assign(server, await server.waitFor(({ type }) => type === "listening"));
}
