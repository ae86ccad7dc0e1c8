import type { Dial } from "../../client/connection.ts";
import { follow, knockOverSocket } from "../../client/following.ts";
import { dialSocket } from "../../client/socket.ts";
import { type Identity, TableClient } from "../../client/table_client.ts";
import { refuse } from "../../core/result.ts";
import type { Request } from "../../protocol/requests.ts";
import type { Knocker, Place } from "../../protocol/standby.ts";
import type { Context } from "../context.ts";

const RELEASED_REQUESTS =
  ("move giveup chat sit watch leave ping hint games report replays replay " +
    "start again restart end rules remove rename").split(" ");
const OLDER_HOST = refuse("The host's Parlor is too old for that. Ask them to update it.");

/** A terminal's place at a table, which it keeps when the table moves to another computer. */
export class Follower {
  readonly client: TableClient;
  /** The protocol version of the last hello that was welcomed. */
  protocol = 0;
  /** A host and port, or a way into a table in this process. */
  #where: string | Dial;
  #epoch = 0;

  constructor({ store }: Context, start: string | Dial, identity: Identity) {
    this.#where = start;
    let offered = 0;
    this.client = new TableClient((hello, receiver) => {
      const where = this.#where;
      offered = hello.protocol;
      return (typeof where === "string" ? dialSocket(`ws://${where}/ws`) : where)(hello, receiver);
    }, identity);
    this.client.intercept = (request) => {
      if (this.protocol !== 1 || isReleased(request)) return null;
      this.client.tell({ type: "refused", reason: OLDER_HOST.reason });
      return OLDER_HOST;
    };
    this.client.listen((message) => {
      if (message?.type !== "you") return;
      this.protocol = offered;
      if (!message.seated || !this.host) return;
      store.get().settings.set(tokenSetting(this.host, identity.name), message.token);
    });
    // The standby's own link may be what failed, so its terminal never reports the host as lost.
    const knock: Knocker = (url, { lostHost, ...rest }) =>
      knockOverSocket(url, { ...rest, lostHost: lostHost && !this.#isStandby() });
    follow(this.client, (place) => {
      if (!this.goTo(place)) return;
      this.client.tell({ type: "notice", text: `The table has moved to ${place.url}` });
    }, knock);
  }

  get host(): string | null {
    return typeof this.#where === "string" ? this.#where : null;
  }

  /** Gives false if it has gone there already. */
  goTo({ url, epoch }: Place): boolean {
    if (epoch <= this.#epoch) return false;
    this.#where = new URL(url).host;
    this.#epoch = epoch;
    this.client.connect();
    return true;
  }

  #isStandby(): boolean {
    const { you, table } = this.client.known;
    return you?.name === table?.standby?.name;
  }
}

/** Whether the first release knows this request. It would silently ignore a newer rule. */
function isReleased(request: Request): boolean {
  if (request.type === "report") return request.topic !== "results";
  if (request.type !== "rules") return RELEASED_REQUESTS.includes(request.type);
  return !("locked" in request.rules || "screenNames" in request.rules);
}

/** A seat's token is kept for each table and name, so that a restarted guest gets it back. */
export function tokenSetting(host: string, name: string): string {
  return `token ${host} ${name}`;
}
