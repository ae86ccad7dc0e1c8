import { DONE, messageOf, type Refusal, refuse, type Result } from "../../core/result.ts";
import { MAX_UNANSWERED } from "../../protocol/limits.ts";
import { parseRequest, type Request } from "../../protocol/requests.ts";
import type { Guest, Link } from "../people/audience.ts";
import { memberOf } from "../state/state.ts";
import type { Answer, Context, Handlers, TableParts } from "./context.ts";
import { OWNER_COMMANDS } from "./owner_commands.ts";
import { COMMANDS } from "./commands.ts";
import { QUERIES } from "./queries.ts";

const HANDLERS: Handlers = { ...COMMANDS, ...OWNER_COMMANDS, ...QUERIES };

/** One connection's time at the table. */
export class Session {
  readonly #table: TableParts;
  readonly #guest: Guest;
  readonly #link: Link;
  readonly #unanswered = new Set<Request["type"]>();

  constructor(table: TableParts, guest: Guest, link: Link) {
    this.#table = table;
    this.#guest = guest;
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
    this.#inTurn(() => this.#table.commits.after(action));
  }

  /** What was sent before the close is still carried out. */
  close(): void {
    this.#inTurn(() => {
      const { audience, commits, broadcast } = this.#table;
      const { id } = this.#guest.person;
      audience.detach(this.#guest);
      if (memberOf(commits.state, id)) commits.run({ type: "depart", by: id });
      else commits.after(() => broadcast.crowdChanged());
    });
  }

  /** A fault met on one guest's behalf costs that guest the link, and nobody else anything. */
  #inTurn(work: () => unknown): void {
    const guest = this.#guest;
    guest.queue = guest.queue
      .then(() => guest.link === this.#link && work())
      .catch(() => this.#link.peer.close());
  }

  /** A request that is sent twice is carried out once, and answered the same both times. */
  async #once(request: Request, veto?: Refusal): Promise<Result<void>> {
    const { id } = request;
    const guest = this.#guest;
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

  /** A query waits until earlier steps are saved. Later requests do not wait for its answer. */
  async #ask(query: Request, veto?: Refusal): Promise<void> {
    if (veto) return this.#reply(query.id, veto);
    if (this.#unanswered.has(query.type)) {
      return this.#reply(query.id, refuse("Still thinking. One moment."));
    }
    await this.#table.commits.settled();
    const answer = this.#carryOut(query);
    if (!(answer instanceof Promise)) return this.#reply(query.id, answer);
    this.#unanswered.add(query.type);
    answer.then((result) => {
      this.#unanswered.delete(query.type);
      this.#reply(query.id, result);
    });
  }

  #carryOut(request: Request): Answer {
    const guest = this.#guest;
    if (request.type in OWNER_COMMANDS && !guest.person.owner) {
      return refuse("Only the table's owner can do that.");
    }
    const run: Context["run"] = (command) =>
      this.#table.commits.run({ ...command, by: guest.person.id, receipt: guest.receipt });
    const handle = HANDLERS[request.type] as (context: Context, request: Request) => Answer;
    try {
      const answer = handle({ ...this.#table, guest, run }, request);
      return answer instanceof Promise ? answer.catch(failure) : answer;
    } catch (error) {
      return failure(error);
    }
  }

  #reply(id: number | undefined, result: Result<void>): void {
    const { peer } = this.#link;
    this.#table.commits.after(() => {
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
