import type { Table } from "../table/table.ts";
import type { Dial } from "./connection.ts";

/** Joins a table in this process, as its owner. Messages arrive later, as a socket's would. */
export function dialInProcess(table: Table): Dial {
  return (hello, receiver) => {
    const session = table.join(hello, {
      send: (message) => queueMicrotask(() => receiver.message(message)),
      together: (action) => action(),
      close: () => {},
    }, { local: true });
    // Closing is left to the table, which must first save this seat as taken.
    return { send: (request) => session.receive(request), close: () => {} };
  };
}
