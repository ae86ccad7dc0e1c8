// --standby: a guest that keeps a copy of the table, and serves it if the host goes.
import { openLine } from "../../client/socket.ts";
import type { Request } from "../../protocol/requests.ts";
import { DONE, type Result } from "../../core/result.ts";
import { DEFAULT_PORT } from "../../protocol/limits.ts";
import type { Line, LineListener, Reply } from "../../protocol/standby.ts";
import { isWildcard } from "../../server/addresses.ts";
import type { Host } from "../../server/host.ts";
import { type Door, openDoor } from "../../server/standby/door.ts";
import { systemClock } from "../../table/clock.ts";
import type { Inheritance, ToStandby } from "../../table/standby/copy.ts";
import { Standby, type Standing } from "../../table/standby/standby.ts";
import { Table } from "../../table/table.ts";
import { printJson } from "../../terminal/io/output.ts";
import type { HostNotes } from "../../terminal/shell.ts";
import type { Context } from "../context.ts";
import { orFailure } from "../failure.ts";
import { runOwnTable } from "../own_seat.ts";
import { invite, loadHost, startServing } from "../serve.ts";
import { servicesFor } from "../services.ts";
import type { Follower } from "./follower.ts";
import { beatMs, peersFor } from "./peers.ts";
import { unpackInto } from "./words.ts";

const NEWS: Readonly<Record<Standing, string>> = {
  waiting: "This computer is not the standby for now. It will be once it has caught up.",
  ready: "This computer is the standby: if the host goes, the table moves here.",
  alone: "The host does not answer. The table moves here when a guest knocks, or by /handover",
};
const ASK = "The host does not answer. To take the table over, type /handover";
const OLDER_HOST = "That host is too old to have a standby. Update it, or join without --standby.";
const UNAPPROVED = "You have offered to be the standby. The owner agrees with: /standby";

/** All that a takeover needs is loaded now, so that it is quick and cannot fail for want of it. */
export async function standBy(context: Context, follower: Follower): Promise<StandbyMode> {
  const { port, bind = null } = context.flags;
  await Promise.all([loadHost(), context.games.loadAll()]);
  const wanted = { port: port ?? DEFAULT_PORT, bind, orNext: port === undefined };
  let mode: StandbyMode | undefined = undefined;
  const door = orFailure(await openDoor(wanted, (knock) => mode?.standby?.answer(knock) ?? null));
  return mode = new StandbyMode(context, follower, door);
}

class StandbyMode {
  /** Null until this terminal has a place at the table. */
  standby: Standby | null = null;
  /** Null until it hosts the table. */
  hostNotes: HostNotes | null = null;
  readonly #context: Context;
  readonly #follower: Follower;
  readonly #door: Door;
  readonly #failure = Promise.withResolvers<never>();
  #hosting: { table: Table; served: Host } | null = null;

  constructor(context: Context, follower: Follower, door: Door) {
    this.#context = context;
    this.#follower = follower;
    this.#door = door;
    follower.client.listen((message) => {
      if (message?.type !== "you" || this.standby) return;
      if (follower.protocol === 1) return this.#failure.reject(new Error(OLDER_HOST));
      this.standby = new Standby({
        clock: systemClock(),
        beatMs: beatMs(),
        dial: (listener) => this.#dial(listener),
        changed: (standing) => this.#report(standing),
        takeOver: (inheritance) => this.#host(inheritance).catch(this.#failure.reject),
      });
      if (!message.owner) queueMicrotask(() => this.#tell(`${UNAPPROVED} ${message.name}`));
    });
    follower.client.intercept = (request) => this.#takeByOrder(request);
  }

  /** Ends with the person's time at the table. */
  async during<Ending>(playing: Promise<Ending>): Promise<Ending> {
    try {
      const playingOrFailed = Promise.race([playing, this.#failure.promise]);
      return await runOwnTable(this.#context, playingOrFailed, () => this.#hosting?.table);
    } finally {
      this.standby?.leave();
      await (this.#hosting?.served ?? this.#door).close();
    }
  }

  #dial(listener: LineListener<ToStandby>): Line<Reply> {
    const { client, host } = this.#follower;
    const anyAddress = isWildcard(this.#context.flags.bind ?? null);
    const offer = { token: client.known.you?.token, url: this.#door.url, anyAddress };
    return openLine(`ws://${host}/standby`, offer, listener);
  }

  async #report(standing: Standing): Promise<void> {
    if (standing === "ready") {
      // Guests learn of it after the standby does, and must know to knock. The answer follows that.
      await this.#follower.client.request({ type: "ping" });
      if (this.standby?.standing !== "ready" || this.#hosting) return;
    }
    if (this.#context.mode === "json" && standing !== "alone") {
      printJson({ type: "standby", ready: standing === "ready" });
    }
    this.#tell(standing === "alone" && !this.standby?.hasGuests ? ASK : NEWS[standing]);
  }

  #tell(text: string): void {
    this.#follower.client.tell({ type: "notice", text });
  }

  /** With no host to ask, /handover is an order to this computer. */
  #takeByOrder({ type }: Request): Result<void> | null {
    if (type !== "handover" || this.#hosting || this.standby?.standing !== "alone") return null;
    this.standby.takeOver();
    return DONE;
  }

  async #host(inherited: Inheritance): Promise<void> {
    const { port } = this.#door;
    const { bind = null, allowHost: allowedHosts = [] } = this.#context.flags;
    const flags = { ...this.#context.flags, host: true, port, password: undefined };
    const context = { ...this.#context, flags };
    const { state } = inherited;
    const hosting = { port, bind, allowedHosts, password: state.launch.hosting?.password ?? null };
    const { ownWords, launch: unpacked } = unpackInto(context.store.get(), inherited);
    const launch = { ...unpacked, hosting };
    const services = servicesFor(context, ownWords, peersFor(context, ownWords));
    const table = new Table(services, { ...state, launch }, inherited);
    this.#door.close();
    const served = await startServing(context, table);
    this.#hosting = { table, served };
    this.hostNotes = invite(context, table, served);
    table.succession.moved.then(() => this.hostNotes = null);
    this.#follower.goTo({ url: state.standby?.url ?? this.#door.url, epoch: table.state.epoch });
    this.#tell(`This computer now hosts the table, at ${served.address.where.url}`);
  }
}
