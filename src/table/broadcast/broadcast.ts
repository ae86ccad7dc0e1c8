// Tells the audience what has changed, and nothing twice.
import { lazy, remembered } from "../../core/lazy.ts";
import type { HostMessage, Invitation, Snapshot, YouMessage } from "../../protocol/messages.ts";
import type { Commit } from "../commits.ts";
import { type Audience, type Guest, type Link, tell } from "../people/audience.ts";
import type { Cancel, Services } from "../ports.ts";
import { standingsOf } from "../series/standings.ts";
import { type Effect, memberOf, type TableState } from "../state/state.ts";
import { crowdOf, youFor } from "./presence.ts";
import { type Crowd, ownPart, seatIn, statePart, tablePart } from "./snapshots.ts";
import { Update } from "./update.ts";

/** Above this many, news of who is watching is gathered up and sent together. */
const SMALL_AUDIENCE = 40;

type Own = Snapshot["own"];
/** What one connection was last sent. */
type Shown = { open: boolean; own: Own; you: YouMessage };
type Updates = (openBoards: boolean) => Update;

export class Broadcast {
  invitation: Invitation | null = null;
  volunteers: readonly string[] = [];
  readonly #services: Services;
  readonly #audience: Audience;
  readonly #tableTime: () => number;
  readonly #shown = new WeakMap<Link, Shown>();
  /** Spectators of open boards are shown more than everyone else, so there are two runs of updates. */
  readonly #latest = new Map<boolean, Update>();
  readonly #spectatorPart = remembered((state: TableState) =>
    ownPart(state, this.#services, null, null)
  );
  #state: TableState;
  #crowd: Crowd = { spectators: 0, watching: [] };
  #cancelGathering: Cancel | null = null;

  constructor(services: Services, audience: Audience, state: TableState, tableTime: () => number) {
    this.#services = services;
    this.#audience = audience;
    this.#state = state;
    this.#tableTime = tableTime;
  }

  get summary(): Snapshot["table"] {
    return tablePart(
      this.#state,
      this.#services,
      crowdOf(this.#state, this.#audience),
      this.volunteers,
    );
  }

  /** Moves that were saved together are one patch. Protocol 1 has a state for each. */
  show(commits: readonly Commit[]): void {
    const showsEach = commits.length > 1 &&
      this.#audience.here.values().some(({ link }) => link?.protocol === 1);
    commits.forEach(({ state, effects, command }, at) => {
      const isQuiet = effects.every(({ type }) => type === "moved") &&
        commits[at + 1]?.command.type === command.type;
      this.#state = state;
      if (showsEach || !isQuiet) this.publish();
      for (const effect of effects) this.#announce(effect);
    });
  }

  /** The order is part of the protocol: the state, then recent chat, then the rest. */
  welcome(guest: Guest, link: Link): void {
    this.crowdChanged();
    const { open, own } = this.#viewpoint(guest);
    const update = this.#nextUpdates()(open);
    const [first, ...rest] = link.protocol === 1
      ? update.wholeFor(null, own)
      : [update.snapshot(own)];
    const you = youFor(this.#state, this.invitation, guest);
    const { series } = this.#state;
    const standings = series?.results.length ? [standingsOf(series)] : [];
    this.#shown.set(link, { open, own, you });
    for (
      const message of [
        drawable(first, link),
        ...this.#audience.recentChat,
        you,
        ...rest,
        ...standings,
      ]
    ) {
      link.peer.send(message);
    }
  }

  /** The wait grows with the crowd, so the cost of a crowd's arrival grows only with its size. */
  crowdChanged(): void {
    const { size } = this.#audience.here;
    if (size <= SMALL_AUDIENCE) this.publish();
    else this.#cancelGathering ??= this.#services.clock.after(size, () => this.publish());
  }

  publish(): void {
    this.stop();
    this.#crowd = crowdOf(this.#state, this.#audience);
    const updates = this.#nextUpdates();
    for (const guest of this.#audience.here.values()) this.#bringUp(guest, updates);
  }

  hasWelcomed({ link }: Guest): boolean {
    return link !== null && this.#shown.has(link);
  }

  /** For a change that concerns one viewer alone. */
  refresh(guest: Guest): void {
    this.#bringUp(guest, this.#nextUpdates());
  }

  toEveryone(message: HostMessage, except: string | null = null): void {
    for (const guest of this.#audience.here.values()) {
      if (this.hasWelcomed(guest) && guest.person.id !== except) tell(guest, message);
    }
  }

  stop(): void {
    this.#cancelGathering?.();
    this.#cancelGathering = null;
  }

  #bringUp(guest: Guest, updates: Updates): void {
    const { link } = guest;
    const shown = link && this.#shown.get(link);
    if (!link || !shown) return;
    const { open, own } = this.#viewpoint(guest);
    const update = updates(open);
    const you = youFor(this.#state, this.invitation, guest, shown.you);
    if (you !== shown.you) link.peer.send(you);
    if (link.protocol === 1) {
      const before = open === shown.open ? shown.own : null;
      for (const message of update.wholeFor(before, own)) link.peer.send(drawable(message, link));
    } else {
      const message = open === shown.open ? update.patchFor(shown.own, own) : update.snapshot(own);
      if (message) link.peer.send(message, () => update.snapshot(own));
    }
    [shown.open, shown.own, shown.you] = [open, own, you];
  }

  #viewpoint({ person, following }: Guest): Omit<Shown, "you"> {
    const state = this.#state;
    const seat = memberOf(state, person.id) ? seatIn(state, this.#services, person.id) : null;
    const isUsual = seat === null && following === null;
    const own = isUsual
      ? this.#spectatorPart(state)
      : ownPart(state, this.#services, seat, following);
    return { open: seat === null && state.rules.openBoards, own };
  }

  #nextUpdates(): Updates {
    const [closed, open] = [false, true].map((openBoards) =>
      lazy(() => {
        const state = statePart(this.#state, this.#services, openBoards);
        const table = tablePart(this.#state, this.#services, this.#crowd, this.volunteers);
        const update = new Update(
          this.#latest.get(openBoards) ?? null,
          { state, table },
          this.#tableTime(),
        );
        this.#latest.set(openBoards, update);
        return update;
      })
    );
    return (openBoards) => (openBoards ? open : closed).get();
  }

  #announce(effect: Effect): void {
    if (effect.type === "standings" && effect.series.results.length > 0) {
      this.toEveryone(standingsOf(effect.series));
    }
    if (effect.type === "notice") {
      this.toEveryone({ type: "notice", text: effect.text }, effect.except);
    }
  }
}

/** To the released terminal, a race whose boards are closed looks like the wait for the next match. */
function drawable(message: HostMessage, { needsView }: Link): HostMessage {
  const isBlank = needsView && message.type === "state" && message.view === null;
  return isBlank ? { ...message, status: "lobby" } : message;
}
