// Going on with what was saved.
import { ok, refuse, type Result } from "../core/result.ts";
import { rulesLookup } from "./commits.ts";
import { unfinishedDailies } from "./history/home.ts";
import { nameKey } from "./people/names.ts";
import type { SavedTable, Services } from "./ports.ts";
import { replayed } from "./state/match.ts";
import { memberOf, onceOf, type Person, type TableState } from "./state/state.ts";
import type { Command } from "./state/step.ts";

/** The state of a saved table, with its game loaded and its match brought up to date. */
export async function restore(
  services: Pick<Services, "games">,
  { state, unapplied }: SavedTable,
): Promise<TableState> {
  const { match } = state;
  if (!match) return state;
  await services.games.load(match.plan.game);
  const rules = rulesLookup(services)(match.plan);
  const from = match.moves - unapplied.length;
  const current = replayed(rules, match.seed, match.state, unapplied, from);
  return { ...state, match: { ...match, state: current } };
}

/** Puts someone who is alone at another of their tables, in the seat that they had there. */
export async function switchCommand(
  services: Services,
  match: string,
  person: Person,
): Promise<Result<Command>> {
  const [listed] = match ? services.matches.unfinished(match) : [];
  const saved = listed && services.tables.table(listed.table);
  if (!saved) return refuse("That match is no longer unfinished.");
  const table = await restore(services, saved);
  const [member, ...others] = new Set(
    table.match?.sitters.flatMap(({ member }) => memberOf(table, member) ?? []),
  );
  if (!member || others.length > 0 || !(member.local || member.owner)) {
    return refuse(
      `That match has guests. Bring it back in a terminal with: parlor resume ${listed.id} --host`,
    );
  }
  return ok({ type: "switch", table, person: { ...person, id: member.id, name: member.name } });
}

/**
 * A daily puzzle allows one try. Someone who is `alone` goes on with the try that they opened, even
 * an untouched one. In company, a seat is unranked if its player has already moved in that puzzle.
 */
export async function withEarlierTries(
  services: Services,
  command: Command,
  state: TableState,
  alone: Person | null,
): Promise<Command> {
  if (command.type !== "begin") return command;
  const { plan, sitters } = command.deal;
  const once = onceOf(command.deal, rulesLookup(services));
  if (!once) return { ...command, unrankedSeats: [] };
  const begun = unfinishedDailies(services, plan.game)
    .filter((each) => each.once === once && each.id !== state.match?.id)
    .sort((a, b) => b.moves - a.moves);
  const tries = sitters.map(({ name }) =>
    begun.find(({ players }) => players.map(nameKey).includes(nameKey(name)))
  );
  const resumed = alone && tries[0] && await switchCommand(services, tries[0].id, alone);
  if (resumed && resumed.ok) return resumed.value;
  const isRepeat = (seat: number): boolean =>
    !!tries[seat]?.moves ||
    services.records.hasPlayed(plan.game, sitters[seat].name, once);
  return { ...command, unrankedSeats: [...sitters.keys()].filter(isRepeat) };
}
