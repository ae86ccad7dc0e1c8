import { DONE, type Result } from "../core/result.ts";
import { Throttle } from "../core/throttle.ts";
import { PROTOCOL } from "../protocol/limits.ts";
import type { Dismissal, Invitation, Snapshot } from "../protocol/messages.ts";
import type { Hello } from "../protocol/requests.ts";
import { Broadcast } from "./broadcast/broadcast.ts";
import { type Commit, Commits } from "./commits.ts";
import { startCommand } from "./dealing.ts";
import { Audience, ENDED, type Guest, type Link, REPLACED, tell } from "./people/audience.ts";
import { type Arrival, holderOf, identify, objectionTo, type Roster } from "./people/identity.ts";
import { NAMELESS } from "./people/names.ts";
import type { Peer, Services } from "./ports.ts";
import { isTaught } from "./series/lesson.ts";
import type { TableParts } from "./requests/context.ts";
import { Session } from "./requests/session.ts";
import { withEarlierTries } from "./resuming.ts";
import type { Inheritance } from "./standby/copy.ts";
import { readyNews, Succession } from "./standby/succession.ts";
import { sit } from "./state/seats.ts";
import {
  type Hosting,
  liveMatch,
  memberOf,
  onceOf,
  seatsOf,
  type TableState,
} from "./state/state.ts";
import { Timers } from "./timers.ts";

/** In bytes times listeners. */
const CHATTER = { perSecond: 250_000, burst: 1_000_000 };
const SCREENED = "That name is not allowed here, so you have another. The owner can change it.";
const REPEAT = "You have played this one already, so it will not count.";

/** The shell around one state. Every way of playing goes through one of these. */
export class Table {
  readonly #parts: TableParts;

  readonly succession: Succession;

  /** With an inheritance, this computer was the standby and now takes the table over. */
  constructor(services: Services, state: TableState, inherited?: Inheritance) {
    const audience = new Audience();
    const commits = new Commits(services, state, {
      stepped: () => timers.set(),
      committed: (steps) => this.#show(steps),
      notice: (text) => broadcast.toEveryone({ type: "notice", text }),
    }, inherited);
    const broadcast: Broadcast = new Broadcast(services, audience, state, () => commits.now);
    const timers: Timers = new Timers(services, commits);
    this.succession = new Succession({ services, audience, commits, broadcast });
    this.#parts = {
      services,
      audience,
      commits,
      broadcast,
      timers,
      server: {},
      succession: this.succession,
      chatter: new Throttle(CHATTER),
    };
    if (inherited) inherit(this.#parts, inherited);
    else if (state.members.length > 0) commits.run({ type: "reopen" });
  }

  get state(): TableState {
    return this.#parts.commits.state;
  }

  get summary(): Snapshot["table"] {
    return this.#parts.broadcast.summary;
  }

  get isUnsaved(): boolean {
    return this.#parts.commits.problem !== null;
  }

  /** Whether a hello comes from the owner or from someone with a place, who need no password. */
  recognizes(hello: Hello): boolean {
    return hello.ownerKey === this.state.ownerKey || holderOf(this.#roster, hello) !== undefined;
  }

  /** Why this hello must be turned away, if it must. */
  objectionTo(hello: Hello, arrival: Arrival): Dismissal | null {
    return this.succession.farewell ?? objectionTo(this.#roster, hello, arrival);
  }

  /** Records where the table is served, so that a resume can serve it there again. */
  openTo(
    hosting: Hosting,
    invitation: Invitation | null,
    chooseAddress?: TableParts["server"]["chooseAddress"],
  ): Promise<void> {
    const { server, broadcast, commits } = this.#parts;
    const hasMoved = broadcast.invitation && broadcast.invitation.url !== invitation?.url;
    const notice = hasMoved ? `The table's address is now ${invitation?.url}.` : undefined;
    server.chooseAddress = chooseAddress;
    broadcast.invitation = invitation;
    commits.run({ type: "host", hosting, notice });
    return commits.settled();
  }

  /** Seats this terminal and deals at once, so that impossible options are known before it joins. */
  async startAlone(name: string): Promise<Result<void>> {
    const { services, commits, timers } = this.#parts;
    const hello = { type: "hello", protocol: PROTOCOL, name, role: "player" } as const;
    const { person } = identify(this.#roster, hello, { local: true });
    const seated = sit(this.state, person);
    if (!seated.ok) return seated;
    const command = await startCommand(services, seated.value, this.state.plan, person.id);
    if (!command.ok) return command;
    commits.run({ type: "sit", person });
    const begin = await withEarlierTries(services, command.value, this.state, person);
    const started = commits.run(begin);
    await timers.dealIfDue();
    return started;
  }

  join(hello: Hello, peer: Peer, given: Arrival = {}): Session {
    const { audience, broadcast, commits } = this.#parts;
    const alone = !broadcast.invitation && (given.local || hello.ownerKey === this.state.ownerKey);
    const { person, token } = identify(this.#roster, hello, { ...given, alone });
    const member = memberOf(this.state, person.id);
    const rival = audience.here.get(member?.tokenHash ?? "");
    if (rival) audience.dismiss(rival, REPLACED);
    const needsView = hello.protocol === 1 && hello.window !== undefined;
    const link = { peer, token, protocol: hello.protocol, needsView };
    const guest = audience.attach(person, link, this.state.receipts[person.id]);
    const sits = hello.role === "player" && !(person.owner && isTaught(this.state.plan));
    const seated = sits ? commits.run({ type: "sit", person }) : DONE;
    const watches = !sits || !seated.ok;
    if (watches && (member || person.owner)) commits.run({ type: "arrive", person });
    const notice = given.hasRudeName && person.name.startsWith(NAMELESS) ? SCREENED : null;
    guest.queue = guest.queue
      .then(() => this.#welcome(guest, link, seated, notice))
      .catch(() => peer.close());
    return new Session(this.#parts, guest, link);
  }

  async close(): Promise<void> {
    const { audience, broadcast, commits, timers } = this.#parts;
    timers.stop();
    this.succession.stop();
    await commits.close();
    broadcast.stop();
    for (const guest of audience.here.values()) audience.dismiss(guest, ENDED);
  }

  get #roster(): Roster {
    return { state: this.state, audience: this.#parts.audience };
  }

  async #welcome(
    guest: Guest,
    link: Link,
    seated: Result<void>,
    notice: string | null,
  ): Promise<void> {
    const { commits, broadcast, timers } = this.#parts;
    await timers.dealIfDue();
    await commits.settled();
    if (guest.link !== link) return;
    link.peer.together(() => broadcast.welcome(guest, link));
    this.#warnOfRepeat(guest);
    const { standby } = this.state;
    const address = link.protocol === 1 && standby?.ready &&
      readyNews(standby.person.name, standby.url);
    for (const text of [notice, commits.problem, address]) {
      if (text) tell(guest, { type: "notice", text });
    }
    if (!seated.ok) tell(guest, { type: "refused", reason: seated.reason });
  }

  #show(commits: readonly Commit[]): void {
    const { broadcast, audience } = this.#parts;
    broadcast.show(commits);
    if (!commits.some(({ command }) => command.type === "begin")) return;
    for (const guest of audience.here.values()) {
      if (broadcast.hasWelcomed(guest)) this.#warnOfRepeat(guest);
    }
  }

  /** A puzzle that counts once, such as the daily word, can be played again for nothing. */
  #warnOfRepeat(guest: Guest): void {
    const { services, commits } = this.#parts;
    const match = liveMatch(this.state);
    const [seat] = seatsOf(match, guest.person.id);
    if (!match || seat === undefined) return;
    const once = onceOf(match, commits.rulesFor);
    if (!once) return;
    const hasPlayed = services.records.hasPlayed(match.plan.game, match.sitters[seat].name, once);
    if (match.repeat || hasPlayed) tell(guest, { type: "notice", text: REPEAT });
  }
}

function inherit({ services, audience, commits }: TableParts, inherited: Inheritance): void {
  services.tables.adopt(commits.state, inherited);
  // The crowd may be older than the state, which has the receipts of those who have since sat down.
  const watchers = Object.values(inherited.crowd).filter(({ id }) => !memberOf(commits.state, id));
  for (const person of watchers) audience.expect(person);
  for (const message of inherited.chat) audience.remember(message);
  commits.run({ type: "takeOver" });
}
