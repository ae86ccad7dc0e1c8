import { randomHex, seededRandom } from "../core/random.ts";
import { messageOf, refuse } from "../core/result.ts";
import type { Intent } from "./evening.ts";
import type { Match } from "./match.ts";
import type { Cancel } from "./ports.ts";
import { questionFor } from "./questions.ts";
import type { Facts } from "./room.ts";

/** How long people wait for a player who is away before that seat gives up. */
export const ABSENCE_MS = 60_000;
const BOT_PACE_MS = { min: 6000, max: 14_000 };
const BOT_HURRY_MS = 500;

type Alarm = { readonly ringsAt: number; readonly cancel: Cancel };
type Duty = { readonly key: string; readonly after: number; readonly act: () => void };

/** Makes the moves that time brings: the end of the grace, an absentee's forfeit, a bot's turn. */
export class Referee {
  readonly #facts: Facts;
  readonly #onMove: () => void;
  readonly #alarms = new Map<string, Alarm>();

  constructor(facts: Facts, onMove: () => void) {
    this.#facts = facts;
    this.#onMove = onMove;
  }

  get closesAt(): number | null {
    return this.#alarms.get(this.#graceKey())?.ringsAt ?? null;
  }

  /** Sets the alarms that the match now calls for, and cancels the rest. */
  look(): void {
    const match = this.#facts.evening.liveMatch;
    this.#keepOnly(
      match ? [...this.#grace(match), ...this.#absences(match), ...this.#bots(match)] : [],
    );
  }

  stop(): void {
    this.#keepOnly([]);
  }

  #keepOnly(duties: readonly Duty[]): void {
    const { clock } = this.#facts.services;
    for (const [key, alarm] of this.#alarms) {
      if (!duties.some((duty) => duty.key === key) && this.#alarms.delete(key)) alarm.cancel();
    }
    for (const { key, after, act } of duties.filter(({ key }) => !this.#alarms.has(key))) {
      this.#alarms.set(key, { ringsAt: clock.now() + after, cancel: clock.after(after, act) });
    }
  }

  #graceKey(): string {
    const { table } = this.#facts.evening;
    return `grace ${table.match} ${table.rules.graceSeconds}`;
  }

  #grace({ status }: Match): Duty[] {
    if (status.over || !status.closing) return [];
    const after = this.#facts.evening.table.rules.graceSeconds * 1000;
    return [{ key: this.#graceKey(), after, act: () => this.#play({ kind: "stop" }) }];
  }

  /** An absence counts only while it keeps a player who is here from playing. */
  #absences(match: Match): Duty[] {
    const here = this.#facts.roster.players.filter(({ awaySince }) => awaySince === null);
    const isAway = (seat: number): boolean => {
      const { member } = match.sitters[seat];
      return member !== null && !here.some(({ id }) => id === member);
    };
    const rivalWaits = here.some((member) => match.seatsOf(member).length > 0);
    if (!rivalWaits || !match.turn.every(isAway)) return [];
    return match.turn.map((seat) => ({
      key: `away ${match.id} ${seat}`,
      after: ABSENCE_MS,
      act: () => this.#play({ kind: "giveup", seat }),
    }));
  }

  /** Bots take a person's time over a move, until no person is left to keep pace with. */
  #bots(match: Match): Duty[] {
    const seats = match.turn.filter((seat) => match.sitters[seat].member === null);
    const hurry = seats.length === match.turn.length;
    const pace = seededRandom(randomHex(4), "pace");
    return seats.map((seat) => {
      const key = `bot ${match.id} ${seat} ${hurry}`;
      const after = hurry ? BOT_HURRY_MS : pace.integer(BOT_PACE_MS.min, BOT_PACE_MS.max);
      return { key, after, act: () => this.#playBot(match, seat, key) };
    });
  }

  async #playBot(match: Match, seat: number, key: string): Promise<void> {
    const alarm = this.#alarms.get(key);
    const { strength } = match.plan.options;
    const advice = await this.#facts.services.thinker.advise(questionFor(match, seat, strength))
      .catch((error) => refuse(messageOf(error)));
    if (this.#alarms.get(key) !== alarm) return;
    this.#alarms.delete(key);
    const played = advice.ok && this.#play({ kind: "play", seat, command: advice.value.command });
    if (!played) this.#play({ kind: "giveup", seat });
  }

  #play(intent: Intent): boolean {
    const played = this.#facts.evening.play(intent).ok;
    if (played) this.#onMove();
    return played;
  }
}
