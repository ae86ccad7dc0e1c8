// The host's side: it feeds one standby, drops it if it lags, and gives way if it has taken over.
import { DONE, refuse, type Result } from "../../core/result.ts";
import type { Dismissal } from "../../protocol/messages.ts";
import type { Line, LineListener, Offer, Place, Reply } from "../../protocol/standby.ts";
import { holderOf } from "../people/identity.ts";
import type { Cancel, Services } from "../ports.ts";
import { memberOf, type Person, type TableState } from "../state/state.ts";
import { CATCH_UP_BEATS, knockKey, PATIENCE_BEATS, type ToStandby } from "./copy.ts";
import { Feed, type StandbyParts, type Volunteer } from "./feed.ts";
import { Volunteers } from "./volunteers.ts";

const OFFER_WAIT_MS = 1000;
const OFFER_POLL_MS = 50;

export class Succession {
  readonly #table: StandbyParts;
  readonly #volunteers: Volunteers;
  readonly #moving = Promise.withResolvers<Place>();
  #feed: Feed | null = null;
  #cancelBeat: Cancel | null = null;
  #missedBeats = 0;
  #stopped = false;
  /** What everyone is told, once the table is hosted elsewhere. */
  farewell: Dismissal | null = null;
  readonly moved = this.#moving.promise;

  constructor(table: StandbyParts) {
    this.#table = table;
    this.#volunteers = new Volunteers(table);
    if (table.commits.state.standby) this.#keepBeating();
  }

  /** Gives null to a stranger, whose line is closed. */
  offer(
    { token, url }: Pick<Offer, "token" | "url">,
    line: Line<ToStandby>,
  ): LineListener<Reply> | null {
    const { commits: { state }, audience } = this.#table;
    const person = holderOf({ state, audience }, { token });
    if (!person || memberOf(state, person.id)?.removed || this.#stopped) {
      this.#volunteers.dismiss(line);
      return null;
    }
    const earlier = this.#volunteers.of(person);
    if (earlier) this.#drop(earlier);
    const volunteer = { person, url, line };
    this.#volunteers.add(volunteer);
    this.#keepBeating();
    if (!this.#feed && this.#volunteers.trusted === volunteer) this.#choose(volunteer);
    else this.#volunteers.introduce(volunteer);
    if (this.#feed?.volunteer !== volunteer) line.send({ type: "wait" });
    return {
      message: (reply) => this.#hear(volunteer, reply),
      // It may have hung up because it took over, so it is asked before play goes on without it.
      lost: () => void this.#look().then(() => this.#drop(volunteer)),
    };
  }

  /** Someone who has only just joined makes their offer a moment later. */
  async approve(person: Person): Promise<Result<void>> {
    const { clock } = this.#table.services;
    const patientUntil = clock.now() + OFFER_WAIT_MS;
    while (!this.#volunteers.of(person) && clock.now() < patientUntil) {
      await new Promise<void>((resolve) => clock.after(OFFER_POLL_MS, resolve));
    }
    const volunteer = this.#volunteers.of(person);
    if (!volunteer) {
      return refuse(
        `${person.name} has not offered. They must join in a terminal, with --standby.`,
      );
    }
    if (this.#feed?.volunteer === volunteer) {
      return refuse(`${person.name} is the standby already.`);
    }
    if (this.#feed) this.#drop(this.#feed.volunteer);
    this.#choose(volunteer);
    return DONE;
  }

  /** Once the standby has confirmed every step so far. If it is dropped instead, play goes on. */
  async handOver(): Promise<Result<void>> {
    const { commits } = this.#table;
    const feed = this.#feed;
    feed?.beat();
    commits.run({ type: "tick" });
    await commits.settled();
    const { standby, epoch } = commits.state;
    if (!feed || feed !== this.#feed || !standby?.ready) {
      return refuse("The standby did not answer, so the table stays here.");
    }
    feed.volunteer.line.send({ type: "take" });
    this.#giveWay({ url: standby.url, epoch: epoch + 1 });
    return DONE;
  }

  /** Also closes every line, so that a standby knows its host did not just vanish. */
  stop(): void {
    this.#stopped = true;
    this.#feed = null;
    this.#cancelBeat?.();
    for (const volunteer of this.#volunteers.all) this.#volunteers.dismiss(volunteer.line);
  }

  #choose(volunteer: Volunteer): void {
    const { commits } = this.#table;
    const { person, url } = volunteer;
    commits.run({ type: "standby", standby: { person, url, ready: false } });
    commits.mirror = this.#feed = new Feed(this.#table, volunteer);
  }

  #hear(volunteer: Volunteer, reply: Reply): void {
    const { commits } = this.#table;
    const { standby } = commits.state;
    if (this.#stopped) return;
    if (reply.type === "has" && this.#feed?.volunteer === volunteer && standby) {
      this.#feed.confirm(reply);
      commits.release();
      if (standby.ready || this.#feed.lag > 1) return;
      const notice = readyNews(this.#volunteers.nameOf(volunteer), standby.url);
      return void commits.run({ type: "standby", standby: { ...standby, ready: true }, notice });
    }
    this.#drop(volunteer);
    const hasLeft = reply.type === "bye" && standby?.person.id === volunteer.person.id;
    if (hasLeft) commits.run({ type: "standby", standby: null });
  }

  /** Everyone is told that the standby is gone before any answer that was waiting for it. */
  #drop(volunteer: Volunteer): void {
    const { commits } = this.#table;
    const { standby } = commits.state;
    this.#volunteers.dismiss(volunteer.line);
    if (this.#feed?.volunteer !== volunteer) return;
    commits.mirror = this.#feed = null;
    if (!standby?.ready) return;
    const notice = `${this.#volunteers.nameOf(volunteer)} is no longer standing by.`;
    commits.run({ type: "standby", standby: { ...standby, ready: false }, notice });
  }

  #keepBeating(): void {
    const { clock, peers } = this.#table.services;
    if (this.#stopped) return;
    this.#cancelBeat ??= clock.after(peers.beatMs, () => {
      this.#cancelBeat = null;
      this.#beat();
      if (this.#table.commits.state.standby || this.#volunteers.all.length > 0) this.#keepBeating();
    });
  }

  #beat(): void {
    const { state } = this.#table.commits;
    const patience = state.standby?.ready ? PATIENCE_BEATS : CATCH_UP_BEATS;
    if (this.#feed && this.#feed.lag >= patience) this.#drop(this.#feed.volunteer);
    for (const each of this.#volunteers.all) {
      if (memberOf(state, each.person.id)?.removed) this.#drop(each);
      else if (each !== this.#feed?.volunteer) each.line.send({ type: "wait" });
    }
    this.#feed?.beat();
    const next = !this.#feed && this.#volunteers.trusted;
    if (next) this.#choose(next);
    this.#volunteers.list(this.#feed?.volunteer);
    this.#missedBeats = this.#feed && this.#feed.lag <= 2 ? 0 : this.#missedBeats + 1;
    // A silent standby may have taken over. It is asked often at first, and then now and again.
    const beatsBetweenLooks = this.#missedBeats < CATCH_UP_BEATS ? 2 : 16;
    if (this.#missedBeats % beatsBetweenLooks === 1) this.#look();
  }

  async #look(): Promise<void> {
    const { commits, services } = this.#table;
    const place = this.#stopped ? null : await whereItWent(services, commits.state);
    if (place && !this.#stopped) this.#giveWay(place);
  }

  /** What has not been acknowledged yet never will be. The guests send it to the new host. */
  #giveWay(place: Place): void {
    const { commits, audience } = this.#table;
    this.farewell = movedTo(place.url);
    commits.abandon();
    this.stop();
    for (const guest of audience.here.values()) audience.dismiss(guest, this.farewell);
    this.#moving.resolve(place);
  }
}

/** Asks a table's last standby whether it has taken over. */
export async function whereItWent(
  { peers }: Pick<Services, "peers">,
  state: TableState,
): Promise<Place | null> {
  const knock = { key: knockKey(state), epoch: state.epoch, lostHost: false };
  return state.standby ? await peers.knock(state.standby.url, knock) : null;
}

/** It gives the address, for guests who cannot follow by themselves. */
export function readyNews(name: string, url: string): string {
  return `${name} is standing by. If the host goes, the table moves to ${url}`;
}

function movedTo(url: string): Dismissal {
  return { code: "ended", reason: `The table has moved to ${url}. Join it there.`, movedTo: url };
}
