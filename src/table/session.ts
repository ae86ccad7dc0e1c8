import { parseRequest } from "../core/requests.ts";
import { DONE, messageOf, type Refusal, refuse, type Result } from "../core/result.ts";
import { answer, type Command, isQuery, looksBack, obey, type Query } from "./dispatch.ts";
import type { Peer } from "./ports.ts";
import { once } from "./receipts.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";
import { depart } from "./seating.ts";

/** One connection's time at the table. The seat comes from here, never from a message. */
export class Session {
  readonly #room: Room;
  readonly #member: Member;
  readonly #peer: Peer;
  readonly #afterCommand: () => void;
  readonly #unanswered = new Set<Query["type"]>();

  constructor(room: Room, member: Member, peer: Peer, afterCommand: () => void) {
    this.#room = room;
    this.#member = member;
    this.#peer = peer;
    this.#afterCommand = afterCommand;
  }

  /** With a `veto`, the request is refused for that reason, unless it was carried out before. */
  receive(frame: unknown, veto?: Refusal): void {
    if (!this.#isOn) return;
    const parsed = parseRequest(frame);
    if (!parsed.ok) return this.#reply(idIn(frame), parsed);
    const request = parsed.value;
    const { id } = request;
    if (isQuery(request)) return veto ? this.#reply(id, veto) : this.#ask(request);
    const carryOut = (): Result<void> => veto ?? this.#obey(request);
    this.#reply(id, id === undefined ? carryOut() : once(this.#member, id, carryOut));
  }

  close(): void {
    if (this.#isOn) depart(this.#room, this.#member);
  }

  get #isOn(): boolean {
    return this.#room.audience.isOn(this.#member, this.#peer);
  }

  #obey(command: Command): Result<void> {
    return guarded(() => {
      const result = obey(this.#room, this.#member, command);
      this.#afterCommand();
      return result;
    });
  }

  #ask(query: Query): void {
    if (this.#unanswered.has(query.type)) {
      return this.#reply(query.id, refuse("Still thinking. One moment."));
    }
    this.#unanswered.add(query.type);
    if (looksBack(query) && !this.#member.owner) this.#room.errands.add(() => this.#answer(query));
    else this.#answer(query);
  }

  #answer(query: Query): void {
    const finish = (result: Result<void>): void => {
      this.#unanswered.delete(query.type);
      this.#reply(query.id, result);
    };
    const result = this.#isOn ? guarded(() => answer(this.#room, this.#member, query)) : DONE;
    if (result instanceof Promise) result.catch(failure).then(finish);
    else finish(result);
  }

  #reply(id: number | undefined, result: Result<void>): void {
    if (!result.ok) this.#peer.send({ type: "refused", reason: result.reason, id });
    else if (id !== undefined) this.#peer.send({ type: "ack", id });
  }
}

/** Even a malformed request is answered by its id, or its sender would wait for ever. */
function idIn(frame: unknown): number | undefined {
  const id = typeof frame === "object" && frame !== null && "id" in frame ? frame.id : undefined;
  return typeof id === "number" ? id : undefined;
}

function guarded<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    return failure(error);
  }
}

function failure(error: unknown): Refusal {
  return refuse(`The host could not do that: ${messageOf(error)}`);
}
