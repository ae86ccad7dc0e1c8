// The standby's side: it keeps the copy, and decides when to take the table over.
import { patchInPlace } from "../../protocol/patches.ts";
import type { Knock, Line, LineListener, Reply } from "../../protocol/standby.ts";
import type { Cancel, Clock } from "../ports.ts";
import type { Effect } from "../state/state.ts";
import type { PlayerRecord } from "../../core/records.ts";
import {
  CATCH_UP_BEATS,
  type Copy,
  type Inheritance,
  knockKey,
  PATIENCE_BEATS,
  type ToStandby,
} from "./copy.ts";

/** `alone` is ready, but without a host: a knock is all that it waits for. */
export type Standing = "waiting" | "ready" | "alone";

export type Ports = {
  readonly clock: Clock;
  readonly beatMs: number;
  /** Opens a line to the host, and makes the offer. */
  readonly dial: (listener: LineListener<ToStandby>) => Line<Reply>;
  readonly changed: (standing: Standing) => void;
  /** Serves the table from here. It is called at most once. */
  readonly takeOver: (inheritance: Inheritance) => Promise<void>;
};

type Kept = { copy: Copy; effects: Effect[]; records: PlayerRecord[] };

export class Standby {
  readonly #ports: Ports;
  #kept: Kept | null = null;
  #standing: Standing = "waiting";
  #line: Line<Reply> | null = null;
  #isAnswered = false;
  #silentBeats = 0;
  #cancelBeat: Cancel | null = null;
  #taking: Promise<void> | null = null;

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#dial();
    this.#beat();
  }

  get standing(): Standing {
    return this.#standing;
  }

  /** Whether anyone was at the table but the two computers, and so may knock. */
  get hasGuests(): boolean {
    const { state, crowd = {} } = this.#kept?.copy ?? {};
    const present = state?.members.filter(({ awaySince }) => awaySince === null) ?? [];
    return [...present, ...Object.values(crowd)]
      .some(({ id, local }) => !local && id !== state?.standby?.person.id);
  }

  /** Gives the new epoch. It takes over only once a guest has lost the host too: our link may be at fault. */
  async answer({ key, epoch, lostHost }: Knock): Promise<number | null> {
    const state = this.#kept?.copy.state;
    if (!state || key !== knockKey(state) || epoch > state.epoch) return null;
    const isDue = lostHost && epoch === state.epoch && this.#standing === "alone";
    const taking = isDue ? this.takeOver() : this.#taking;
    if (!taking) return null;
    await taking;
    return state.epoch + 1;
  }

  /** Null while there is no copy. */
  takeOver(): Promise<void> | null {
    if (!this.#kept || this.#taking) return this.#taking;
    const { copy, ...history } = this.#kept;
    this.#cancelBeat?.();
    this.#hangUp();
    const state = { ...copy.state, now: copy.now };
    return this.#taking = this.#ports.takeOver({ ...copy, ...history, state });
  }

  leave(): void {
    this.#cancelBeat?.();
    this.#line?.send({ type: "bye" });
    this.#hangUp();
    this.#kept = null;
  }

  #dial(): void {
    this.#isAnswered = false;
    this.#silentBeats = 0;
    this.#line = this.#ports.dial({
      message: (each) => this.#hear(each),
      lost: () => this.#lose(),
    });
  }

  #hear(message: ToStandby): void {
    this.#isAnswered = true;
    this.#silentBeats = 0;
    if (message.type === "take") return void this.takeOver();
    if (message.type === "wait") return this.#stand("waiting");
    if (message.type === "copy") this.#kept = { copy: message.copy, effects: [], records: [] };
    if (!this.#kept) return;
    const { copy, effects, records } = this.#kept;
    if (message.type === "patch") patchInPlace(copy, message.ops);
    for (const effect of message.effects) effects.push(effect);
    records.push(...message.records);
    this.#line?.send({ type: "has", revision: copy.state.revision, beat: message.beat });
    this.#stand(copy.state.standby?.ready ? "ready" : "waiting");
  }

  /** One broken line proves little. The host counts as lost when a new one gets no answer. */
  #lose(): void {
    this.#hangUp();
    if (this.#standing !== "ready") return;
    if (this.#isAnswered) this.#dial();
    else this.#stand("alone");
  }

  #beat(): void {
    const patience = this.#standing === "waiting" ? CATCH_UP_BEATS : PATIENCE_BEATS;
    if (!this.#line) this.#dial();
    else if (++this.#silentBeats > patience) this.#lose();
    this.#cancelBeat = this.#ports.clock.after(this.#ports.beatMs, () => this.#beat());
  }

  #hangUp(): void {
    this.#line?.close();
    this.#line = null;
  }

  #stand(standing: Standing): void {
    if (standing === this.#standing) return;
    this.#standing = standing;
    this.#ports.changed(standing);
  }
}
