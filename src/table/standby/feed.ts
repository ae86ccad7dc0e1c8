// The host's end of the line to its standby: a whole copy, and then a patch with every commit.
import { patchBetween } from "../../protocol/patches.ts";
import type { Line, Reply } from "../../protocol/standby.ts";
import type { Broadcast } from "../broadcast/broadcast.ts";
import type { Commits, Mirror } from "../commits.ts";
import type { Audience } from "../people/audience.ts";
import type { History, Services } from "../ports.ts";
import { isRunning } from "../series/series.ts";
import { memberOf, type Person } from "../state/state.ts";
import type { Copy, ToStandby } from "./copy.ts";

const SPECTATORS_COPIED = 500;

export type StandbyParts = {
  readonly services: Services;
  readonly commits: Commits;
  readonly audience: Audience;
  readonly broadcast: Broadcast;
};

/** Someone who would be the standby. */
export type Volunteer = {
  readonly person: Person;
  readonly url: string;
  readonly line: Line<ToStandby>;
};

export class Feed implements Mirror {
  readonly volunteer: Volunteer;
  readonly #parts: StandbyParts;
  #sent: Copy;
  #beat = 0;
  #confirmed = { revision: -1, beat: 0 };

  constructor(parts: StandbyParts, volunteer: Volunteer) {
    this.volunteer = volunteer;
    this.#parts = parts;
    this.#sent = { ...this.#table(), ...this.#room() };
    volunteer.line.send({ type: "copy", beat: 0, copy: this.#sent, ...parts.commits.history() });
  }

  get revision(): number {
    return this.#confirmed.revision;
  }

  /** How many beats the standby is behind. */
  get lag(): number {
    return this.#beat - this.#confirmed.beat;
  }

  confirm(reply: Extract<Reply, { type: "has" }>): void {
    this.#confirmed = reply;
  }

  /** The series in play is in the state, and need not go whole after every round. */
  send({ effects, records }: History): void {
    const needed = effects.filter((each) => each.type !== "standings" || !isRunning(each.series));
    this.#patch({ ...this.#sent, ...this.#table() }, { effects: needed, records });
  }

  /** Carries what no commit does. The state waits for its commit, which has the effects too. */
  beat(): void {
    this.#beat++;
    const copy = { ...this.#sent, ...this.#room(), now: this.#parts.commits.now };
    this.#patch(copy, { effects: [], records: [] });
  }

  #patch(copy: Copy, news: History): void {
    const ops = patchBetween(this.#sent, copy);
    this.#sent = copy;
    this.volunteer.line.send({ type: "patch", beat: this.#beat, ops, ...news });
  }

  #table(): Pick<Copy, "state" | "now" | "words"> {
    const { commits: { state, now }, services } = this.#parts;
    return { state, now, words: services.peers.wordsFor(state.plan) };
  }

  #room(): Pick<Copy, "crowd" | "chat"> {
    const { commits: { state }, audience } = this.#parts;
    const crowd = audience.here.values().filter(({ person }) => !memberOf(state, person.id))
      .take(SPECTATORS_COPIED).map(({ person }) => [person.tokenHash, person]);
    return { crowd: Object.fromEntries(crowd), chat: [...audience.recentChat] };
  }
}
