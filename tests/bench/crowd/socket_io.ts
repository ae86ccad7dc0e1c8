// The same broadcast by socket.io. It is run with --no-config and --no-lock, and its name is no
// literal import, so that no install or check of Parlor fetches it.
import { createServer } from "node:http";

const LIBRARY = "npm:socket.io@4.8.4";
const { Server } = await import(LIBRARY);
const server = createServer();
const io = new Server(server, { transports: ["websocket"], serveClient: false });

io.on("connection", (socket) => {
  socket.on("watch", () => {
    socket.join("spectators");
    socket.emit("welcome");
  });
  socket.on("move", (state) => io.to("spectators").emit("state", state));
});
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  console.log(JSON.stringify({ type: "listening", url }));
});
