// What changes when a table is served afresh, by the same computer or by its standby.
import { arrive } from "./seats.ts";
import { memberOf, type TableState } from "./state.ts";

/** Nobody has reached it yet. A standby has to catch up again. */
export function reopened(state: TableState): TableState {
  const members = state.members.map((each) => ({
    ...each,
    awaySince: each.awaySince ?? state.now,
  }));
  return { ...state, members, standby: state.standby && { ...state.standby, ready: false } };
}

/** The standby's terminal runs the table now. Whoever owned it before still does. */
export function takenOver(state: TableState): TableState {
  const person = state.standby &&
    (memberOf(state, state.standby.person.id) ?? state.standby.person);
  const members = state.members.map((each) => ({ ...each, local: false }));
  const taken = { ...state, members, standby: null, epoch: state.epoch + 1 };
  return reopened(person ? arrive(taken, { ...person, local: true, owner: true }) : taken);
}
