// socket.io, sending the whole state. Moves that arrive together share one broadcast, and nothing is saved.
import { createServer } from "node:http";
import { announce, batched, marksOf, newRace } from "./game.ts";

const LIBRARY = "npm:socket.io@4.8.4";
const { Server } = await import(LIBRARY);
const server = createServer();
const io = new Server(server, {
  transports: ["websocket"],
  serveClient: false,
  pingInterval: 600_000,
});
let race;
const broadcast = batched(() => io.emit("state", race));

io.on("connection", (socket) =>
  socket.on("move", ({ seat, command }) => {
    if (!command) race = newRace(io.engine.clientsCount);
    else race.boards[seat].rows.push({ word: null, marks: marksOf(command) }), race.moves++;
    broadcast();
  }));
server.listen({ host: "127.0.0.1", port: 0 }, () => announce(server.address().port));
