// The floor: each move is one commit, and then one short frame to everyone.
import { DatabaseSync } from "node:sqlite";
import { announce, marksOf } from "./game.ts";

const sqlite = new DatabaseSync(`${Deno.env.get("PARLOR_DATA_DIR")}/floor.db`);
sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move)");
const insert = sqlite.prepare("INSERT INTO moves VALUES (?)");
const sockets = new Set();
let moves = 0;

Deno.serve(
  { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => announce(port) },
  (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request);
    socket.onopen = () => sockets.add(socket);
    socket.onmessage = ({ data }) => {
      const { seat, command } = JSON.parse(data);
      moves = command ? moves + 1 : 0;
      insert.run(data);
      const frame = JSON.stringify({ moves, seat, marks: command && marksOf(command) });
      for (const each of sockets) each.send(frame);
    };
    return response;
  },
);
