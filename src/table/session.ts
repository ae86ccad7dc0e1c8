import { parseRequest, type Request } from "../core/requests.ts";
import { messageOf, refuse, type Result } from "../core/result.ts";
import { dispatch } from "./dispatch.ts";
import type { Peer } from "./ports.ts";
import type { Room } from "./room.ts";
import type { Member } from "./saved.ts";
import { depart } from "./seating.ts";

/** One connection's time at the table. The seat comes from here, never from a message. */
export class Session {
  readonly #room: Room;
  readonly #member: Member;
  readonly #peer: Peer;
  readonly #afterRequest: () => void;
  #isThinking = false;

  constructor(room: Room, member: Member, peer: Peer, afterRequest: () => void) {
    this.#room = room;
    this.#member = member;
    this.#peer = peer;
    this.#afterRequest = afterRequest;
  }

  receive(frame: unknown): void {
    if (!this.#room.audience.isOn(this.#member, this.#peer)) return;
    const parsed = parseRequest(frame);
    if (!parsed.ok) return this.#reply(idIn(frame), parsed);
    const { id } = parsed.value;
    if (id !== undefined && id <= this.#member.lastRequest) {
      return this.#peer.send({ type: "ack", id });
    }
    // Set first, so that it is saved in the same commit as the move.
    this.#member.lastRequest = id ?? this.#member.lastRequest;
    try {
      this.#carryOut(parsed.value);
    } catch (error) {
      this.#reply(id, failure(error));
    }
  }

  close(): void {
    if (this.#room.audience.isOn(this.#member, this.#peer)) depart(this.#room, this.#member);
  }

  #carryOut(request: Request): void {
    const isSlow = request.type === "hint" || request.type === "report";
    if (isSlow && this.#isThinking) {
      return this.#reply(request.id, refuse("Still thinking. One moment."));
    }
    const answer = dispatch(this.#room, this.#member, request);
    if (answer instanceof Promise) return void this.#replyLater(request.id, answer);
    this.#afterRequest();
    this.#reply(request.id, answer);
  }

  async #replyLater(id: number | undefined, answer: Promise<Result<void>>): Promise<void> {
    this.#isThinking = true;
    const result = await answer.catch(failure);
    this.#isThinking = false;
    this.#reply(id, result);
  }

  #reply(id: number | undefined, result: Result<void>): void {
    if (!result.ok) this.#peer.send({ type: "refused", reason: result.reason, id });
    else if (id !== undefined) this.#peer.send({ type: "ack", id });
  }
}

/** Even a malformed request is answered by its id, or its sender would wait for ever. */
export function idIn(frame: unknown): number | undefined {
  const id = typeof frame === "object" && frame !== null && "id" in frame ? frame.id : undefined;
  return typeof id === "number" ? id : undefined;
}

function failure(error: unknown): Result<void> {
  return refuse(`The host could not do that: ${messageOf(error)}`);
}
