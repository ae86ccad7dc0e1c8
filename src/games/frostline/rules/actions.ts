// Walking, working the land and resting.
import { type Action, ifAffordable } from "./action.ts";
import { type Direction, DIRECTIONS, type Hex, same, step } from "../hex.ts";
import { type FrostlineState, has, isFrozen, tileNear } from "./state.ts";
import { isFirm, isWater, type Land } from "../tiles.ts";
import { FINDS, HARM, turnsToEnter, WOOD } from "../tuning.ts";
import type { Verb } from "../view_types.ts";

type Terms = Omit<Action<Verb>, "command">;

/** Everything that makes sense where the player stands, whether or not it is barred. */
export function movesOf(state: FrostlineState): Action<Verb>[] {
  const aimed = DIRECTIONS.flatMap((direction) => [
    { command: direction, ...walk(state, direction) },
    ...work(state, direction),
    ...has(state, "stride") ? [stride(state, direction)] : [],
  ]);
  return [...aimed, ...rests(state)].map((action) => ifAffordable(state, action));
}

function walk(state: FrostlineState, direction: Direction, hexes: number = 1): Terms {
  const at = step(state.at, direction, hexes);
  const wolf = state.wolves.find((each) => same(each.at, at));
  if (!wolf) return { direction, at, effect: "enter", ...footing(state, at) };
  const terms = { direction, at, label: "Strike", effect: "strike", turns: 1 } as const;
  return wolf.marks.length > 0
    ? { ...terms, barred: "The wolf is ready for you. Step off its marks, then strike." }
    : { ...terms, coins: FINDS.pelt, says: "You drive the wolf off, and search its lair." };
}

function footing(state: FrostlineState, at: Hex): Terms {
  const land = landOf(state, at);
  const turns = turnsToEnter(land);
  if (isFirm(land)) return { label: "Walk", turns };
  if (land === "river") {
    const barred = state.escorting ? "The traveller cannot swim. Bridge it, or dismiss her." : "";
    return { label: "Swim", turns, health: -HARM.swim, says: "You swim the icy river.", barred };
  }
  const barred = land === "lake"
    ? "The lake is too wide to swim. Go round it."
    : `The peak is too steep. ${has(state, "pickaxe") ? "Tunnel through" : "Go round"} it.`;
  return { label: "Walk", barred };
}

/** The first hex takes no time, and whatever lies on it is passed by. */
function stride(state: FrostlineState, direction: Direction): Action<Verb> {
  const [over, landing] = [walk(state, direction), walk(state, direction, 2)];
  const isOpen = !over.barred && over.label === "Walk" && over.turns === 1;
  const barred = isOpen && landing.label === "Walk"
    ? landing.barred
    : "A stride needs open ground to cross, and dry ground to land on.";
  return { ...landing, command: `stride ${direction}`, label: "Stride", barred };
}

function work(state: FrostlineState, direction: Direction): Action<Verb>[] {
  const at = step(state.at, direction);
  const job = jobOn(state, tileNear(state, at).land);
  return job ? [{ ...job, direction, at, command: `${job.label.toLowerCase()} ${direction}` }] : [];
}

function jobOn(state: FrostlineState, land: Land): Terms | null {
  if (land === "forest") {
    const barred = state.wood >= WOOD.most ? "You can carry no more wood." : "";
    const turns = has(state, "axe") ? 2 : 4;
    return {
      label: "Chop",
      says: "You fell the trees.",
      turns,
      wood: 2,
      becomes: "stumps",
      barred,
    };
  }
  if (land === "river" || (land === "lake" && has(state, "carpenter"))) {
    const [turns, wood] = has(state, "carpenter") ? [1, -1] : [3, -2];
    return { label: "Bridge", says: "You build a bridge.", turns, wood, becomes: "bridge" };
  }
  if (land !== "peak" || !has(state, "pickaxe")) return null;
  return { label: "Tunnel", says: "You dig a tunnel.", turns: 1, coins: 1, becomes: "tunnel" };
}

function rests(state: FrostlineState): Action<Verb>[] {
  const { land, thing } = tileNear(state, state.at);
  const isBare = (land === "plain" || land === "stumps") && !thing;
  const camp: Action<Verb> = {
    command: "camp",
    label: "Camp",
    says: "You warm yourself at a campfire.",
    barred: isBare ? "" : "A campfire needs an empty plain.",
    turns: 3,
    wood: -2,
    health: 2,
    effect: "camp",
  };
  const dismiss: Action<Verb> = {
    command: "dismiss",
    label: "Dismiss",
    says: "The traveller goes her own way.",
    effect: "part",
  };
  return [camp, { command: "wait", label: "Wait", turns: 1 }, ...state.escorting ? [dismiss] : []];
}

/** Ice is as good as a plain. */
function landOf(state: FrostlineState, hex: Hex): Land {
  const { land } = tileNear(state, hex);
  return isWater(land) && isFrozen(state, hex) ? "plain" : land;
}
