// The descent's keys, which the terminal and the page share. A cursor chooses a place to act on.
import type { Press } from "../../../core/screen/presenter.ts";
import { type Aiming, readKey } from "../controls.ts";
import { crossesEdge, DIRECTIONS, neighbour } from "../grid.ts";
import type { DescentView } from "../view_types.ts";
import { frontier, nameOf } from "./places.ts";

export type Pointing = { readonly aiming: Aiming; readonly cursor: number | null };

export const AT_REST: Pointing = { aiming: null, cursor: null };

const COMMANDS: Readonly<Record<string, string>> = { x: "explore", d: "descend", l: "leave" };
const MARKS = { o: "safe", u: "suspect" } as const;

/** `key` is a direction's capital for an arrow key, and otherwise in lower case. */
export function press(draft: Pointing, key: string, view: DescentView): Press<Pointing> | null {
  const { aiming, cursor } = draft;
  if (key === "tab" || key === "n") {
    const choices = frontier(view);
    const next = choices.find((at) => at > (cursor ?? -1)) ?? choices[0];
    return { draft: { aiming: null, cursor: next ?? null } };
  }
  if (key === "g") return { draft: { aiming: null, cursor: cursor === null ? view.at : null } };
  if (Object.hasOwn(COMMANDS, key)) return { draft: AT_REST, command: COMMANDS[key] };
  if (cursor !== null) return pressAt(cursor, key, view);
  const reading = readKey(aiming, key);
  return reading && { draft: { aiming: reading.aiming, cursor }, command: reading.command };
}

function pressAt(cursor: number, key: string, view: DescentView): Press<Pointing> | null {
  const { grid, marks } = view;
  const [draft, name] = [{ aiming: null, cursor }, nameOf(grid, cursor)];
  const way = DIRECTIONS.find((each) => each === key);
  if (way) {
    const next = crossesEdge(grid, cursor, way) ? cursor : neighbour(grid, cursor, way);
    return { draft: { ...draft, cursor: next } };
  }
  if (key === "enter") return { draft: AT_REST, command: `go ${name}` };
  if (key === "s") return { draft, command: `shoot ${name}` };
  if (key === "o" || key === "u") {
    const command = marks[cursor] === MARKS[key] ? `unmark ${name}` : `mark ${name} ${MARKS[key]}`;
    return { draft, command };
  }
  return key === "escape" ? { draft: AT_REST } : null;
}
