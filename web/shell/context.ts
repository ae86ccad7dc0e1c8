import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { ClientState } from "../../src/client/client_state.ts";
import type { Identity, TableClient } from "../../src/client/table_client.ts";
import type {
  HostMessage,
  StateMessage,
  TableMessage,
  YouMessage,
} from "../../src/protocol/messages.ts";

/** A client that has been welcomed. */
export type AtTable = ClientState & {
  readonly client: TableClient;
  readonly you: YouMessage;
  readonly table: TableMessage;
  readonly state: StateMessage;
};

export const TableContext = createContext<AtTable | null>(null);

/** What belongs to this tab, rather than to the table. */
export const TabContext = createContext({
  /** Moves that the host has not answered yet. */
  held: new Set<Promise<unknown>>(),
  /** Comes to the table afresh, as someone else. */
  enter: (_: Identity): void => {},
});

export function useTable(): AtTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("Not at a table");
  return table;
}

/** The listener of the first render is kept, so it may only set state. */
export function useMessages(listener: (message: HostMessage) => void): void {
  const { client } = useTable();
  useLayoutEffect(() => client.listen((message) => message && listener(message)), [client]);
}

export type Panel =
  | "help"
  | "menu"
  | "games"
  | "invite"
  | "replays"
  | "dictionaries"
  | "lesson"
  | "chat"
  | "people"
  | "statistics"
  | "standings";

/** Opens a panel, or with null closes the one that is open. */
export const OpenPanel = createContext((_: Panel | null): void => {});
