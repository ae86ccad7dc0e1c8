import type { Person, TableMessage } from "../core/messages.ts";
import { withoutSpoilers } from "../core/options.ts";
import { gameOf } from "./deal.ts";
import type { Facts } from "./room.ts";

const SPECTATORS_NAMED = 12;

export function tableMessage(facts: Facts): TableMessage {
  const { roster, evening, services } = facts;
  const { plan, rules, startsAt } = evening.table;
  const { about } = gameOf(services.games, plan);
  return {
    type: "table",
    players: people(facts),
    spectators: roster.spectatorCount,
    watching: roster.spectators(SPECTATORS_NAMED).map(({ name }) => name),
    plan: { game: plan.game, options: withoutSpoilers(about.options, plan.options) },
    rules,
    startsAt,
  };
}

/** The seated members, then bots. Friends at one screen stand in for the member they share. */
function people({ roster, evening }: Facts): Person[] {
  const points = (id: string): number => evening.table.points[id] ?? 0;
  const extras = evening.match?.sitters.filter(({ id, member }) => id !== member) ?? [];
  const members = roster.players.filter(({ id }) => !extras.some(({ member }) => member === id));
  return [
    ...members.map(({ id, name, owner, awaySince }) => (
      { name, points: points(id), owner, away: awaySince !== null }
    )),
    ...extras.map(({ id, name }) => ({ name, points: points(id), owner: false, away: false })),
  ];
}
