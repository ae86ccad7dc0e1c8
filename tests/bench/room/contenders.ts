// Four servers behind one shape. `join` gives a socket once it is in the room, `send` plays a guess, or
// with none starts a race, and `hasSeen` gives the bytes that say that a number of moves have been made.
import { Buffer } from "node:buffer";
import { startHost, startParlor } from "../../support/cli.ts";
import { ownerKeyOf } from "../crowd/guests.ts";
import { openLightSocket } from "../crowd/light_socket.ts";

async function startScript(name) {
  const program = ["run", "--allow-all", "--quiet", "--no-config", "--no-lock"];
  const server = startParlor([`${import.meta.dirname}/${name}`], { program });
  return Object.assign(server, await server.waitFor(({ type }) => type === "listening"));
}

/** `greet` answers frames until it gives true. */
async function enter(url, path, onFrame, greet, hello) {
  const entered = Promise.withResolvers();
  let isIn = !greet;
  const socket = await openLightSocket(url, path, (bytes, socket) => {
    if (isIn) onFrame(bytes);
    else if ((isIn = greet(bytes, socket))) entered.resolve();
  });
  if (hello) socket.send(hello);
  if (greet) await entered.promise;
  return socket;
}

export const CONTENDERS = {
  async "Parlor"() {
    const server = await startHost(["wordle", "--watch"]);
    const hello = (seat) =>
      JSON.stringify({
        type: "hello",
        protocol: 2,
        name: `Player ${seat + 1}`,
        role: "player",
        ownerKey: seat ? undefined : ownerKeyOf(server),
      });
    let id = 0;
    return {
      server,
      join: (seat, onFrame) =>
        enter(server.url, "/ws", onFrame, (bytes) => bytes.includes('"type":"you"'), hello(seat)),
      send: (socket, _, command) =>
        socket.send(
          JSON.stringify(
            command
              ? { type: "move", command, id: ++id }
              : { type: "start", options: { word: "crane" } },
          ),
        ),
      hasSeen: (moves, isWhole) => isWhole ? `"moves":${moves},` : `/moves","value":${moves}}`,
    };
  },
  async "The floor"() {
    const server = await startScript("floor.ts");
    return {
      server,
      join: (_, onFrame) => enter(server.url, "/", onFrame),
      send: (socket, seat, command) => socket.send(JSON.stringify({ seat, command })),
      hasSeen: (moves) => `"moves":${moves},`,
    };
  },
  /** Engine.IO opens with 0. Socket.IO connects with 40 and sends events with 42. */
  async "socket.io"() {
    const server = await startScript("socket_io.ts");
    const greet = (bytes, socket) => bytes[0] === 48 ? void socket.send("40") : true;
    return {
      server,
      join: (_, onFrame) =>
        enter(server.url, "/socket.io/?EIO=4&transport=websocket", onFrame, greet),
      send: (socket, seat, command) =>
        socket.send(`42${JSON.stringify(["move", { seat, command }])}`),
      hasSeen: (moves) => `"moves":${moves},`,
    };
  },
  /** Its frames start with 10 to join, 14 for the state and 13 for a message, whose parts are MessagePack. */
  async "Colyseus"() {
    const server = await startScript("colyseus.ts");
    const greet = (bytes, socket) =>
      bytes[0] === 10 ? void socket.send(Buffer.of(10)) : bytes[0] === 14;
    const packed = (text) => [0xd9, text.length, ...Buffer.from(text)];
    return {
      server,
      async join(_, onFrame) {
        const asking = {
          method: "POST",
          body: "{}",
          headers: { "Content-Type": "application/json" },
        };
        const { processId, roomId, sessionId } =
          await (await fetch(`${server.url}/matchmake/joinOrCreate/race`, asking)).json();
        return enter(server.url, `/${processId}/${roomId}?sessionId=${sessionId}`, onFrame, greet);
      },
      send: (socket, seat, command) =>
        socket.send(
          Buffer.of(13, 0xa4, ...Buffer.from("move"), ...packed(JSON.stringify({ seat, command }))),
        ),
      hasSeen: (moves) => `#${moves}#`,
    };
  },
};
