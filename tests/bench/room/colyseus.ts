// Colyseus, with its own patches. They go at once, not every 50 ms as by default, and nothing is saved.
import { announce, batched, marksOf } from "./game.ts";

const LIBRARIES = [
  "@colyseus/core@0.18.17",
  "@colyseus/ws-transport@0.18.4",
  "@colyseus/schema@5.0.34",
];
const [{ Room, Server }, { WebSocketTransport }, { schema, t }] = await Promise.all(
  LIBRARIES.map((name) => import(`npm:${name}`)),
);
const Row = schema({ marks: t.string() });
const Board = schema({ rows: t.array(Row) });
const Race = schema({ boards: t.array(Board), moves: t.string() });

class RaceRoom extends Room {
  state = new Race();

  onCreate() {
    this.patchRate = null;
    const broadcast = batched(() => this.broadcastPatch());
    let moves = 0;
    this.onMessage("move", (_, text) => {
      const { seat, command } = JSON.parse(text);
      moves = command ? moves + 1 : 0;
      if (command) this.state.boards[seat].rows.push(new Row({ marks: marksOf(command) }));
      else {this.state.boards.clear(),
          this.clients.forEach(() => this.state.boards.push(new Board()));}
      // As text, so that a client can find it without decoding the patch.
      this.state.moves = `#${moves}#`;
      broadcast();
    });
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("race", RaceRoom);
await server.listen(0, "127.0.0.1");
announce(transport.server.address().port);
