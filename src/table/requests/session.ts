import { DONE, messageOf, type Refusal, refuse, type Result } from "../../core/result.ts";
import { MAX_UNANSWERED } from "../../protocol/limits.ts";
import { parseRequest, type Request } from "../../protocol/requests.ts";
import type { Link } from "../people/audience.ts";
import { memberOf } from "../state/state.ts";
import type { Answer, Asker, Handlers } from "./asker.ts";
import { OWNER_COMMANDS } from "./owner_commands.ts";
import { COMMANDS } from "./commands.ts";
import { QUERIES } from "./queries.ts";

const HANDLERS: Handlers = { ...COMMANDS, ...OWNER_COMMANDS, ...QUERIES };

type Seat = Omit<Asker, "run">;

/** One connection's time at the table. */
export class Session {
  readonly #seat: Seat;
  readonly #link: Link;
  readonly #unanswered = new Set<Request["type"]>();

  constructor(seat: Seat, link: Link) {
    this.#seat = seat;
    this.#link = link;
  }

  /** With a `veto`, the request is refused for that reason, unless it was carried out before. */
  receive(frame: unknown, veto?: Refusal): void {
    this.#inTurn(async () => {
      const parsed = parseRequest(frame);
      if (!parsed.ok) return this.#reply(idIn(frame), parsed);
      const request = parsed.value;
      if (request.type in QUERIES) return this.#ask(request, veto);
      this.#reply(request.id, await this.#once(request, veto));
    });
  }

  /** Does it once all that has been received is answered. */
  afterAnswers(action: () => void): void {
    this.#inTurn(() => this.#seat.commits.after(action));
  }

  /** What was sent before the close is still carried out. */
  close(): void {
    this.#inTurn(() => {
      const { audience, commits, broadcast, guest } = this.#seat;
      audience.detach(guest);
      if (memberOf(commits.state, guest.person.id)) {
        commits.run({ type: "depart", by: guest.person.id });
      } else commits.after(() => broadcast.crowdChanged());
    });
  }

  /** A fault met on one guest's behalf costs that guest the link, and nobody else anything. */
  #inTurn(work: () => unknown): void {
    const { guest } = this.#seat;
    guest.queue = guest.queue.then(() => guest.link === this.#link && work()).catch(() =>
      this.#link.peer.close()
    );
  }

  /** A request that is sent twice is carried out once, and answered the same both times. */
  async #once(request: Request, veto?: Refusal): Promise<Result<void>> {
    const { id } = request;
    const { guest } = this.#seat;
    const { last, refusals } = guest.receipt;
    if (id !== undefined && id <= last) {
      const refusal = refusals.find((each) => each.id === id);
      return refusal ? refuse(refusal.reason) : DONE;
    }
    guest.receipt = { last: id ?? last, refusals };
    const result = veto ?? await this.#carryOut(request);
    if (id !== undefined && !result.ok) {
      guest.receipt = {
        last: id,
        refusals: [...refusals, { id, reason: result.reason }].slice(-MAX_UNANSWERED),
      };
    }
    return result;
  }

  /** It sees all that came before it saved, but what comes after does not wait for its answer. */
  async #ask(query: Request, veto?: Refusal): Promise<void> {
    if (veto) return this.#reply(query.id, veto);
    if (this.#unanswered.has(query.type)) {
      return this.#reply(query.id, refuse("Still thinking. One moment."));
    }
    await this.#seat.commits.settled();
    const answer = this.#carryOut(query);
    if (!(answer instanceof Promise)) return this.#reply(query.id, answer);
    this.#unanswered.add(query.type);
    answer.then((result) => {
      this.#unanswered.delete(query.type);
      this.#reply(query.id, result);
    });
  }

  #carryOut(request: Request): Answer {
    const { commits, guest } = this.#seat;
    if (request.type in OWNER_COMMANDS && !guest.person.owner) {
      return refuse("Only the table's owner can do that.");
    }
    const run: Asker["run"] = (command) =>
      commits.run({ ...command, by: guest.person.id, receipt: guest.receipt });
    const handle = HANDLERS[request.type] as (asker: Asker, request: Request) => Answer;
    try {
      const answer = handle({ ...this.#seat, run }, request);
      return answer instanceof Promise ? answer.catch(failure) : answer;
    } catch (error) {
      return failure(error);
    }
  }

  #reply(id: number | undefined, result: Result<void>): void {
    const { peer } = this.#link;
    this.#seat.commits.after(() => {
      if (!result.ok) peer.send({ type: "refused", reason: result.reason, id });
      else if (id !== undefined) peer.send({ type: "ack", id });
    });
  }
}

/** Even a malformed request is answered by its id, or its sender would wait for ever. */
function idIn(frame: unknown): number | undefined {
  const id = typeof frame === "object" && frame !== null && "id" in frame ? frame.id : undefined;
  return typeof id === "number" ? id : undefined;
}

function failure(error: unknown): Refusal {
  return refuse(`The host could not do that: ${messageOf(error)}`);
}
