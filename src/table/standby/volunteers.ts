// Those who have offered to stand by. They are sent nothing of the table until they are trusted.
import type { Line } from "../../protocol/standby.ts";
import { tell } from "../people/audience.ts";
import { memberOf, type Person } from "../state/state.ts";
import type { ToStandby } from "./copy.ts";
import type { StandbyParts, Volunteer } from "./feed.ts";

export class Volunteers {
  readonly #table: StandbyParts;
  readonly #byId = new Map<string, Volunteer>();
  readonly #introduced = new Set<string>();

  constructor(table: StandbyParts) {
    this.#table = table;
  }

  get all(): Volunteer[] {
    return [...this.#byId.values()];
  }

  /** The last standby if it is back, or else anyone who came by the owner link. */
  get trusted(): Volunteer | undefined {
    const last = this.#table.commits.state.standby?.person.id ?? "";
    return this.#byId.get(last) ?? this.all.find(({ person }) => person.owner);
  }

  of({ id }: Person): Volunteer | undefined {
    return this.#byId.get(id);
  }

  nameOf({ person }: Volunteer): string {
    return (memberOf(this.#table.commits.state, person.id) ?? person).name;
  }

  add(volunteer: Volunteer): void {
    this.#byId.set(volunteer.person.id, volunteer);
  }

  /** Tells the owners, once, that someone waits for their word. */
  introduce(volunteer: Volunteer): void {
    if (this.#introduced.has(volunteer.person.id)) return;
    this.#introduced.add(volunteer.person.id);
    const name = this.nameOf(volunteer);
    const text = `${name} offers to be the standby, which holds every answer. ` +
      `Agree under Invite, or: /standby ${name}`;
    for (const guest of this.#table.audience.here.values()) {
      if (guest.person.owner) tell(guest, { type: "notice", text });
    }
  }

  dismiss(line: Line<ToStandby>): void {
    for (const each of this.all) if (each.line === line) this.#byId.delete(each.person.id);
    line.send({ type: "wait" });
    line.close();
  }

  /** Shows everyone who is waiting, which is all but the one who is being fed. */
  list(chosen: Volunteer | undefined): void {
    const { broadcast, commits } = this.#table;
    const names = this.all.filter((each) => each !== chosen).map((each) => this.nameOf(each));
    if (String(names) === String(broadcast.volunteers)) return;
    broadcast.volunteers = names;
    commits.after(() => broadcast.publish());
  }
}
