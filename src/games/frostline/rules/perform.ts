// The part of a move that follows from what the player already knows. Every change of health is
// here, so a view can quote a move's true cost by performing it.
import { distance, same } from "../hex.ts";
import type { Thing } from "../tiles.ts";
import { BEACON, FINDS, FROST, HARM, type Upgrade, WOOD } from "../tuning.ts";
import type { Action, Effect } from "./action.ts";
import { delayed, endure, pushedBack } from "./frost.ts";
import {
  beaconsToLight,
  type FrostlineState,
  has,
  healed,
  hurt,
  tileNear,
  told,
  withTile,
} from "./state.ts";
import { bitten } from "./wolves.ts";

type State = FrostlineState;

const FIRE_SCARES_WITHIN = 3;

const EFFECTS: Readonly<Partial<Record<Effect, (state: State, action: Action) => State>>> = {
  enter: (state, { at = state.at, direction = state.heading }) =>
    touch({ ...state, at, heading: direction }),
  strike: (state, { at = state.at }) => ({
    ...state,
    wolves: state.wolves.filter((wolf) => !same(wolf.at, at)),
  }),
  camp: (state) => scare(withTile(state, state.at, { thing: "campfire" })),
  escort: (state) => ({ ...state, escorting: true }),
  part: (state) => ({ ...state, escorting: false }),
  thaw: (state) => delayed(state, FROST.halts),
};

const ON_TOUCH: Readonly<Partial<Record<Thing, (state: State) => State>>> = {
  coins: (state) =>
    told({ ...cleared(state), coins: state.coins + FINDS.coins }, `You find ${FINDS.coins} coins.`),
  herbs: (state) =>
    state.health < state.maxHealth
      ? told(healed(cleared(state), FINDS.herbs), "You chew the herbs, and feel better.")
      : told(state, "Herbs grow here, for when you are hurt."),
  thorns: (state) => has(state, "furs") ? state : hurt(state, HARM.thorns, "Thorns tear at you"),
  beacon: tendBeacon,
};

export function perform(before: State, action: Action): State {
  const { effect, turns = 0 } = action;
  const paid = settle(before, action);
  const done = (effect && EFFECTS[effect]?.(paid, action)) ?? paid;
  if (done.ending) return { ...done, turn: done.turn + turns };
  const waited = endure(done, turns);
  const after = turns > 0 ? bitten(waited) : waited;
  if (after.health > 0) return after;
  const isFrostbite = done.health > 0 && waited.health <= 0;
  return { ...after, health: 0, ending: isFrostbite ? "frozen" : "fallen" };
}

function settle(before: State, action: Action): State {
  const { wood = 0, coins = 0, health = 0, at = before.at, becomes, upgrade, says } = action;
  let state: State = {
    ...healed(before, health),
    wood: Math.min(WOOD.most, before.wood + wood),
    coins: before.coins + coins,
  };
  if (becomes) state = withTile(state, at, { land: becomes });
  if (action.spends) state = cleared(state);
  if (upgrade) state = equipped(state, upgrade);
  return says ? told(state, says) : state;
}

function equipped(state: State, upgrade: Upgrade): State {
  const more = upgrade === "heart" ? FINDS.heart : 0;
  return {
    ...state,
    upgrades: [...state.upgrades, upgrade],
    gifts: [],
    health: state.health + more,
    maxHealth: state.maxHealth + more,
  };
}

function touch(state: State): State {
  const { thing } = tileNear(state, state.at);
  return (thing && ON_TOUCH[thing]?.(state)) ?? state;
}

function tendBeacon(state: State): State {
  if (!same(state.at, state.beacon)) return told(state, "Light the beacon before this one first.");
  if (state.wood < BEACON.wood) {
    return told(state, `The beacon needs ${BEACON.wood} wood. There are trees just to the west.`);
  }
  const lit = state.lit + 1;
  const isLast = lit === beaconsToLight(state);
  const blazing: State = {
    ...healed(withTile(state, state.at, { thing: "blaze" }), BEACON.heals),
    lit,
    wood: state.wood - BEACON.wood,
    ...isLast ? { ending: "won", frost: null, wolves: [] } : {},
  };
  const retreat = isLast ? " The frost melts away." : " The frost falls back.";
  const text = `You light beacon ${lit}!${state.frost ? retreat : ""}`;
  return delivered(scare(told(pushedBack(blazing), text)));
}

function delivered(state: State): State {
  if (!state.escorting) return state;
  const paid = { ...healed(state, state.maxHealth), coins: state.coins + FINDS.escort };
  const text = `The traveller binds your wounds and pays ${FINDS.escort} coins.`;
  return told({ ...paid, escorting: false }, text);
}

function scare(state: State): State {
  const wolves = state.wolves.filter(({ at }) => distance(at, state.at) > FIRE_SCARES_WITHIN);
  if (wolves.length === state.wolves.length) return state;
  return told({ ...state, wolves }, "Wolves flee from the flames.");
}

function cleared(state: State): State {
  return withTile(state, state.at, { thing: null });
}
