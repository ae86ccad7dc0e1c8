import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Identity } from "../../src/client/table_client.ts";
import type { ClosedMessage } from "../../src/protocol/messages.ts";
import { TabContext, TableContext } from "./context.ts";
import { Doorway, Entrance } from "./entrance/entrance.tsx";
import { Room } from "./room/room.tsx";
import { useClient } from "./use_client.ts";
import { arrivingIdentity, identityFor, lastVisit } from "./entrance/visit.ts";

type Enter = (identity: Identity) => void;

export function App(): VNode {
  const [identity, setIdentity] = useState(arrivingIdentity);
  useEffect(() => {
    // A link pasted into an open tab changes only what follows the #, so nothing is loaded again.
    const follow = (): void => setIdentity(arrivingIdentity());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return identity
    ? <Visit identity={identity} enter={setIdentity} />
    : <Entrance enter={setIdentity} />;
}

function Visit({ identity, enter }: { identity: Identity; enter: Enter }): VNode {
  const [client, known] = useClient(identity);
  const [tab] = useState({ held: new Set<Promise<unknown>>(), enter });
  const { you, table, state, closed } = known;
  if (closed?.code === "password" || closed?.code === "left") {
    return <Entrance enter={enter} closed={closed} />;
  }
  if (closed) {
    const again = location.search
      ? identity
      : identityFor(you?.name ?? identity.name, lastVisit().role ?? identity.role);
    return <Closed {...closed} retry={() => enter({ ...again })} />;
  }
  if (!you || !table || !state) {
    return (
      <Doorway>
        <p role="status">Connecting…</p>
      </Doorway>
    );
  }
  return (
    <TableContext.Provider value={{ ...known, client, you, table, state }}>
      <TabContext.Provider value={tab}>
        <Room />
      </TabContext.Provider>
    </TableContext.Provider>
  );
}

function Closed({ code, reason, retry }: ClosedMessage & { retry: () => void }): VNode {
  return (
    <Doorway>
      <p role="alert">{reason}</p>
      <button type="button" class="primary" onClick={retry}>
        {code === "replaced" ? "Play here instead" : "Try again"}
      </button>
    </Doorway>
  );
}
