// A TCP link to a host on loopback, which a test can make fail.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Declare it with `using`. Guests connect to its `url`. */
export async function startProxy(hostUrl) {
  const links = new Set();
  let refusing = false;
  const server = createServer((guest) => {
    if (refusing) return guest.destroy();
    const host = connect({ host: "127.0.0.1", port: Number(new URL(hostUrl).port) });
    const link = { guest, host, up: true, down: true, lost: "" };
    links.add(link);
    guest.on("data", (bytes) => link.up ? host.write(bytes) : link.lost += bytes);
    host.on("data", (bytes) => link.down ? guest.write(bytes) : link.lost += bytes);
    guest.on("error", () => {}).on("close", () => link.up && host.destroy());
    host.on("error", () => {}).on("close", () => link.down && guest.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const each = (action) => () => links.forEach(action);
  const cut = () => {
    for (const { guest, host } of links) for (const end of [guest, host]) end.destroy();
    links.clear();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** These act on the links that are open now. Both ends go on believing in them. */
    loseRequests: each((link) => link.up = false),
    loseAnswers: each((link) => link.down = false),
    goSilent: each((link) => link.up = link.down = false),
    /** What the open links have swallowed. Only the host's side of it is readable text. */
    lost: () => [...links].map(({ lost }) => lost).join(""),
    cut,
    /** Cuts every link, and lets no new one through until `restore`. */
    unplug() {
      refusing = true;
      cut();
    },
    restore: () => void (refusing = false),
    [Symbol.dispose]() {
      server.close();
      cut();
    },
  };
}
