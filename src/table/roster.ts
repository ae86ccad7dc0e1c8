import { MAX_SEATS } from "../core/limits.ts";
import { randomHex } from "../core/random.ts";
import { DONE, refuse, type Result } from "../core/result.ts";
import { keepNewest } from "./keep_newest.ts";
import { NameBook, tidyName } from "./names.ts";
import type { Member } from "./saved.ts";

const FORMER_MEMBERS_KEPT = 500;

/** Who is at the table: the players in order of arrival, and the spectators. */
export class Roster {
  readonly #byToken = new Map<string, Member>();
  readonly #names = new NameBook<Member>();
  readonly #players = new Set<Member>();
  readonly #former = new Map<string, Member>();

  constructor(players: readonly Member[], now: number) {
    for (const saved of players) this.#players.add(this.#enrol({ ...saved, awaySince: now }));
  }

  get players(): Member[] {
    return [...this.#players];
  }

  /** Players, spectators, and those who left lately and may come back. */
  get everyone(): Member[] {
    return [...this.#byToken.values(), ...this.#former.values()];
  }

  get spectatorCount(): number {
    return this.#byToken.size - this.#players.size;
  }

  spectators(most: number): Member[] {
    return this.#byToken.values().filter((member) => !this.isSeated(member)).take(most).toArray();
  }

  isSeated(member: Member): boolean {
    return this.#players.has(member);
  }

  withToken(token: string): Member | undefined {
    return this.#byToken.get(token);
  }

  /** Someone who was here lately, and has no place now. */
  formerly(token: string): Member | undefined {
    return this.#former.get(token);
  }

  readmit(token: string): Member | undefined {
    const member = this.#former.get(token);
    this.#former.delete(token);
    return member && this.#enrol(member);
  }

  named(name: string): Member | undefined {
    return this.#names.holder(name.trim());
  }

  admit(name: string, local: boolean): Member {
    const secrets = { id: randomHex(6), token: randomHex(16) };
    const progress = { lastRequest: 0, lastRound: 0, awaySince: null, left: false };
    return this.#enrol({ ...secrets, ...progress, name: tidyName(name), local, owner: false });
  }

  /** At a full table, the seat of someone for whom `canSpare` holds is given away. */
  seat(member: Member, canSpare: (player: Member) => boolean): Result<void> {
    if (!this.isSeated(member) && this.#players.size >= MAX_SEATS) {
      const spare = this.players.find(canSpare);
      if (!spare) return refuse(`All ${MAX_SEATS} seats are taken, so you are watching.`);
      this.remove(spare);
    }
    this.#players.add(member);
    return DONE;
  }

  unseat(member: Member): void {
    this.#players.delete(member);
  }

  rename(member: Member, name: string): void {
    this.#names.release(member.name);
    member.name = this.#names.claim(tidyName(name), member);
  }

  remove(member: Member): void {
    this.#players.delete(member);
    this.#names.release(member.name);
    this.#byToken.delete(member.token);
    keepNewest(this.#former.set(member.token, member), FORMER_MEMBERS_KEPT);
  }

  #enrol(member: Member): Member {
    member.name = this.#names.claim(member.name, member);
    this.#byToken.set(member.token, member);
    return member;
  }
}
