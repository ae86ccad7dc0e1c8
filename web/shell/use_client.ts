import { useEffect, useMemo, useState } from "preact/hooks";
import type { ClientState } from "../../src/client/client_state.ts";
import { follow } from "../../src/client/following.ts";
import { dialSocket } from "../../src/client/socket.ts";
import { type Identity, TableClient } from "../../src/client/table_client.ts";
import type { YouMessage } from "../../src/protocol/messages.ts";
import { moveTo, takeCarried } from "./entrance/moving.ts";
import { keepInThisTab, rememberVisit } from "./entrance/visit.ts";

const WAKINGS = ["visibilitychange", "online", "pageshow"];

export function useClient(identity: Identity): [TableClient, ClientState] {
  const client = useMemo(() => {
    return new TableClient(dialSocket(`${location.origin.replace("http", "ws")}/ws`), {
      ...identity,
      carried: takeCarried(),
    });
  }, [identity]);
  const [, setKnown] = useState(client.known);
  useEffect(() => {
    const probe = (): void => client.probe();
    for (const event of WAKINGS) addEventListener(event, probe);
    const stopListening = client.listen((message) => {
      if (message?.type === "you") keepPlace(message);
      setKnown(client.known);
    });
    follow(client, ({ url }) => moveTo(url, client, identity));
    client.connect();
    client.request({ type: "games" });
    return () => {
      for (const event of WAKINGS) removeEventListener(event, probe);
      stopListening();
      client.close();
    };
  }, [client]);
  return [client, client.known];
}

/** A tab that came to watch keeps its place to itself, so that it never overwrites another tab's seat. */
function keepPlace({ name, token, seated }: YouMessage): void {
  if (location.search) return keepInThisTab({ name, token });
  history.replaceState(history.state, "", "/");
  rememberVisit({ name, token, role: seated ? "player" : "spectator", staying: true });
}
