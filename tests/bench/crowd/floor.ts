// The least that a broadcast can cost: each message is sent, as it came, to every spectator.
const spectators = new Set();

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  tcpBacklog: 4096,
  onListen: ({ port }) =>
    console.log(JSON.stringify({ type: "listening", url: `http://127.0.0.1:${port}` })),
}, (request) => {
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onclose = () => spectators.delete(socket);
  socket.onmessage = ({ data }) => {
    if (data !== "watch") return spectators.forEach((spectator) => spectator.send(data));
    spectators.add(socket);
    socket.send("welcome");
  };
  return response;
});
