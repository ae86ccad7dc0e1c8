// Everyone who is connected now or was lately, and what they have said. None of it is saved.
import { remembered } from "../../core/lazy.ts";
import { Throttle } from "../../core/throttle.ts";
import type { ChatMessage, Dismissal, HostMessage } from "../../protocol/messages.ts";
import type { Peer } from "../ports.ts";
import type { Member, Person, Receipt, TableState } from "../state/state.ts";
import { freeName, nameKey } from "./names.ts";

const REMEMBERED_CHAT = 50;
const REMEMBERED_GUESTS = 500;
/** Past "Guest 50", numbers that fell free are not looked for. */
const SEARCHED_NUMBERS = 50;
/** What one guest may still say when the table as a whole has said too much. */
const WHEN_BUSY = { perSecond: 1 / 3, burst: 1 };

export const ENDED: Dismissal = { code: "ended", reason: "The host closed the table." };
export const REMOVED: Dismissal = {
  code: "removed",
  reason: "The owner removed you from the table.",
};
export const REPLACED: Dismissal = {
  code: "replaced",
  reason: "Your place at the table was opened in another window.",
};

export type Link = {
  readonly peer: Peer;
  readonly protocol: number;
  readonly token: string;
  /** The released terminal, which cannot draw a match without a view. */
  readonly needsView: boolean;
};

/** A person across their connections. Of a member, the state has the last word on `person`. */
export type Guest = {
  person: Person;
  receipt: Receipt;
  /** Their requests are carried out in order, even those that have to wait for something. */
  queue: Promise<unknown>;
  link: Link | null;
  following: number | null;
  readonly whenBusy: Throttle;
};

const byNameKey = remembered((members: readonly Member[]) =>
  new Map(members.map((member) => [nameKey(member.name), member]))
);

export class Audience {
  readonly #here = new Map<string, Guest>();
  readonly #byName = new Map<string, Guest>();
  readonly #gone = new Map<string, Guest>();
  readonly #chat: ChatMessage[] = [];
  #lastNumbered = { name: "", number: 1 };

  /** By token hash, in order of arrival. */
  get here(): ReadonlyMap<string, Guest> {
    return this.#here;
  }

  get recentChat(): readonly ChatMessage[] {
    return this.#chat;
  }

  /** Whoever holds that token, here or gone. */
  withToken(tokenHash: string): Guest | undefined {
    return this.#here.get(tokenHash) ?? this.#gone.get(tokenHash);
  }

  named(state: TableState, name: string): Person | undefined {
    return byNameKey(state.members).get(nameKey(name)) ?? this.#byName.get(nameKey(name))?.person;
  }

  freeName(state: TableState, wanted: string, id: string): string {
    const isTaken = (name: string): boolean => (this.named(state, name)?.id ?? id) !== id;
    const { name: last, number } = this.#lastNumbered;
    const from = last === wanted && number > SEARCHED_NUMBERS ? number : 2;
    const name = freeName(wanted, isTaken, from);
    this.#lastNumbered = { name: wanted, number: Number(name.slice(wanted.length)) };
    return name;
  }

  /** Their earlier connection, if it is still open, is told that it has been replaced. */
  attach(person: Person, link: Link, receipt?: Receipt): Guest {
    const guest = this.withToken(person.tokenHash) ?? newGuest(person, receipt);
    this.dismiss(guest, REPLACED);
    guest.person = person;
    guest.link = link;
    this.#gone.delete(person.tokenHash);
    this.#here.set(person.tokenHash, guest);
    this.#byName.set(nameKey(person.name), guest);
    return guest;
  }

  /** For someone who was at this table on another computer. */
  expect(person: Person): void {
    this.#gone.set(person.tokenHash, newGuest(person));
  }

  detach(guest: Guest): void {
    if (!guest.link) return;
    const { tokenHash, name } = guest.person;
    guest.link = null;
    this.#here.delete(tokenHash);
    this.#byName.delete(nameKey(name));
    this.#gone.set(tokenHash, guest);
    const [oldest] = this.#gone.keys();
    if (this.#gone.size > REMEMBERED_GUESTS) this.#gone.delete(oldest);
  }

  dismiss(guest: Guest, dismissal: Dismissal): void {
    const peer = guest.link?.peer;
    this.detach(guest);
    peer?.send({ type: "closed", ...dismissal });
    peer?.close();
  }

  rename({ tokenHash }: Person, name: string): void {
    const guest = this.withToken(tokenHash);
    if (!guest) return;
    if (guest.link) this.#byName.delete(nameKey(guest.person.name));
    guest.person = { ...guest.person, name };
    if (guest.link) this.#byName.set(nameKey(name), guest);
  }

  remember(message: ChatMessage): void {
    if (this.#chat.push(message) > REMEMBERED_CHAT) this.#chat.shift();
  }
}

export function tell({ link }: Guest, message: HostMessage): void {
  link?.peer.send(message);
}

function newGuest(person: Person, receipt: Receipt = { last: 0, refusals: [] }): Guest {
  const whenBusy = new Throttle(WHEN_BUSY);
  return { person, receipt, queue: Promise.resolve(), link: null, following: null, whenBusy };
}
