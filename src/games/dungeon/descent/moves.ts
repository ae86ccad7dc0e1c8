import type { Move } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import { ok, refuse, type Result } from "../../../core/result.ts";
import { count } from "../../../core/text/wording.ts";
import { type Direction, NAMES, neighbour } from "../grid.ts";
import { lootAt } from "../reading.ts";
import { stepsOf, trails } from "../reasoning/trails.ts";
import { Expedition } from "../rules/expedition.ts";
import { LOG_LENGTH, noSuchExit } from "../rules/moves.ts";
import type { Progress } from "../rules/state.ts";
import { SOUNDS } from "../rules/story.ts";
import type { Gems, Mark } from "../view_types.ts";
import { explain } from "./advice.ts";
import { type Order, parseOrder } from "./commands.ts";
import { isPlainlySafe } from "./leads.ts";
import { frontier, mayHoldOtyugh, nameOf, openExits, routeTo } from "./places.ts";
import { haulOf } from "./score.ts";
import {
  asDungeon,
  cluesOf,
  type DescentState,
  type Level,
  quiverFor,
  type Slip,
} from "./state.ts";

const NO_STAIRS = "You are not at the stairs. They lie under one of the Otyughs.";

/** What a command changed, and what the log says of it. */
type Effect = Partial<DescentState> & { readonly text: string };

export function arrivalAt(level: Level): Pick<DescentState, "progress" | "marks" | "slip"> {
  const { progress } = new Expedition(asDungeon(level));
  const arrows = quiverFor(level.otyughs);
  return { progress: { ...progress, arrows }, marks: {}, slip: null };
}

export function isAtStairs({ levels, depth, progress }: DescentState): boolean {
  return progress.at === levels[depth].stairs && !progress.fate;
}

export function apply(state: DescentState, move: Move, random: Random): Result<DescentState> {
  const { progress } = state;
  if (move.kind !== "play") {
    const text = "The descent is called off.";
    return ok(after(state, { progress: { ...progress, fate: "quit" }, slip: null, text }));
  }
  const order = parseOrder(progress.grid, move.command);
  if (!order.ok) return order;
  if (order.value.verb === "mark") return mark(state, order.value.at, order.value.mark);
  const effect = carryOut(state, order.value, random);
  return effect.ok ? ok(after(state, effect.value)) : effect;
}

function after(state: DescentState, { text, ...changes }: Effect): DescentState {
  const turn = state.turn + 1;
  const log = [...state.log, { turn, text }].slice(-LOG_LENGTH);
  return { ...state, shot: null, ...changes, turn, log };
}

/** A note on the map is not a turn. */
function mark(state: DescentState, at: number, mark: Mark | null): Result<DescentState> {
  if (!frontier(state.progress).includes(at)) {
    return refuse("Mark an unexplored place that a known passage leads to.");
  }
  const { [at]: _old, ...others } = state.marks;
  return ok({ ...state, marks: mark ? { ...others, [at]: mark } : others });
}

function carryOut(state: DescentState, order: Order, random: Random): Result<Effect> {
  const { progress } = state;
  switch (order.verb) {
    case "explore":
      return explore(state);
    case "move":
    case "shoot": {
      const { way } = order;
      const here = progress.places[progress.at];
      if (!way || !here.exits.includes(way)) return noSuchExit({ here }, way);
      if (order.verb === "move") return ok(travel(state, [way], random));
      return shoot(state, [way], order.caves ?? 1);
    }
    case "travel":
    case "attack":
      return goFor(state, order, random);
    case "descend":
    case "leave":
      return isAtStairs(state) ? ok(takeStairs(state, order.verb)) : refuse(NO_STAIRS);
    default:
      return refuse("There is nothing to pick up: you take gems as you walk on them.");
  }
}

function goFor(
  state: DescentState,
  { verb, at }: { verb: "travel" | "attack"; at: number },
  random: Random,
): Result<Effect> {
  const { grid } = state.progress;
  const [route, name] = [routeTo(state.progress, at), nameOf(grid, at)];
  if (!route) return refuse(`No known passage leads to ${name}.`);
  if (route.length === 0) return refuse(`You are at ${name}.`);
  if (verb === "travel") return ok(travel(state, route, random));
  if (mayHoldOtyugh(cluesOf(state.progress), at)) return shoot(state, route, 1);
  return refuse(`No Otyugh lives at ${name}. Keep your arrow.`);
}

function setOut({ levels, depth, progress }: DescentState): Expedition {
  return new Expedition(asDungeon(levels[depth]), progress);
}

function walk(expedition: Expedition, route: readonly Direction[], lucky: boolean = false): void {
  for (const way of route) {
    expedition.walk(way, lucky);
    if (!expedition.progress.fate) expedition.pickUp("both");
  }
}

function travel(state: DescentState, route: readonly Direction[], random: Random): Effect {
  const expedition = setOut(state);
  walk(expedition, route, random.fraction() < 0.5);
  const { progress, here } = expedition;
  const step = `You go to ${nameOf(progress.grid, progress.at)}`;
  if (!progress.fate) {
    const escape = here.otyugh === "wounded" ? ", and slip past the wounded Otyugh!" : ".";
    return arrived(state, progress, step + escape);
  }
  const end = progress.fate === "fell" ? " and fall into a pit." : ", and an Otyugh eats you.";
  return { progress, slip: slipAt(state.progress, progress.at, "go"), text: step + end };
}

function slipAt(before: Progress, target: number, verb: "go" | "shoot"): Slip {
  return { ...explain(cluesOf(before), target, verb), places: before.places };
}

/** Adds what was found on the way. The last stairs lead out, so they ask nothing. */
function arrived(state: DescentState, progress: Progress, step: string): Effect {
  const [now, before] = [progress.gems, state.progress.gems];
  const gems: Gems = [now[0] - before[0], now[1] - before[1], now[2] - before[2]];
  const loot = lootAt({ gems });
  const text = `${step}${loot && ` You find ${loot}.`}`;
  if (!isAtStairs({ ...state, progress })) return { progress, text };
  if (state.depth + 1 < state.levels.length) {
    return { progress, text: `${text} Here are the stairs!` };
  }
  return { progress: { ...progress, fate: "won" }, text: `${text} Daylight! This is the way out.` };
}

/** Takes every step that one clue alone shows to be safe, and stops on finding the stairs. */
function explore(state: DescentState): Result<Effect> {
  const expedition = setOut(state);
  let found = 0;
  for (let route = plainRoute(expedition.progress); route; found++) {
    walk(expedition, route);
    const { progress } = expedition;
    route = isAtStairs({ ...state, progress }) ? null : plainRoute(progress);
  }
  if (found > 0) {
    return ok(arrived(state, expedition.progress, `You explore ${count(found, "place")}.`));
  }
  const { stairs } = state.levels[state.depth];
  const advice = state.progress.places[stairs]
    ? `The stairs are at ${nameOf(state.progress.grid, stairs)}.`
    : "Cross the clues to find an Otyugh or a safe place.";
  return refuse(`No step is plainly safe. ${advice}`);
}

function plainRoute(progress: Progress): Direction[] | null {
  const known = cluesOf(progress);
  const trail = trails(known.grid, known.at, (at) => openExits(known, at))
    .find(({ at }) => isPlainlySafe(known, at));
  return trail ? stepsOf(trail).map(({ way }) => way) : null;
}

/** Walks all of the route but its last step, and shoots that way. */
function shoot(state: DescentState, route: readonly Direction[], caves: number): Result<Effect> {
  if (state.progress.arrows === 0) return refuse("You have no arrows. The next level has more.");
  const expedition = setOut(state);
  const way = route[route.length - 1];
  walk(expedition, route.slice(0, -1));
  const shot = expedition.shoot(way, caves);
  const { progress } = expedition;
  const target = neighbour(progress.grid, progress.at, way);
  const aim = caves === 1
    ? `at ${nameOf(progress.grid, target)}`
    : `${NAMES[way]}, ${count(caves, "cave")}`;
  const lair = Object.keys(progress.hurt).map(Number)
    .find((at) => progress.hurt[at] !== state.progress.hurt[at]) ?? target;
  const flight = lair === target
    ? ""
    : `, and the arrow flies on to ${nameOf(progress.grid, lair)}`;
  const text = `You shoot ${aim}${flight}. ${SOUNDS[shot.hit]}`;
  const slip = shot.hit === "missed" ? slipAt(state.progress, target, "shoot") : state.slip;
  // While the Otyugh on the stairs is wounded, there is still a chance of slipping past it.
  if (progress.arrows > 0 || progress.hurt[state.levels[state.depth].stairs]) {
    return ok({ progress, shot, slip, text });
  }
  const stranded = `${text} Your quiver is empty, and an Otyugh still guards the stairs.`;
  return ok({ progress: { ...progress, fate: "stranded" }, shot, slip, text: stranded });
}

function takeStairs(state: DescentState, verb: "descend" | "leave"): Effect {
  const { progress, levels, cleared } = state;
  const saved = `with ${count(progress.arrows, "arrow")} saved.`;
  if (verb === "leave") {
    return { progress: { ...progress, fate: "won" }, text: `You climb back to daylight ${saved}` };
  }
  const depth = state.depth + 1;
  const arrival = arrivalAt(levels[depth]);
  const text = `You descend ${saved} Level ${depth + 1} has ${levels[depth].otyughs} Otyughs, ` +
    `and you have ${arrival.progress.arrows} arrows.`;
  return { ...arrival, depth, cleared: [...cleared, haulOf(state)], text };
}
