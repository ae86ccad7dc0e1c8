// What characters, ruins and lit beacons say and offer. Any other move walks away.
import { seededRandom } from "../../../core/random.ts";
import { capitalized } from "../../../core/text/wording.ts";
import { type Action, ifAffordable } from "./action.ts";
import { type FrostlineState, has, tileNear } from "./state.ts";
import type { Thing } from "../tiles.ts";
import { FINDS, FROST, GEAR_PRICE, type Upgrade, UPGRADES, WOOD } from "../tuning.ts";

export type Encounter = {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Action[];
};

const HOSTS: Readonly<Partial<Record<Thing, (state: FrostlineState) => Encounter>>> = {
  trader,
  ferryman,
  traveller,
  ruin,
};

export function encounterOf(state: FrostlineState): Encounter | null {
  const { thing } = tileNear(state, state.at);
  const met = state.gifts.length > 0 ? gifts(state) : thing && HOSTS[thing]?.(state);
  return met ? { ...met, choices: met.choices.map((each) => ifAffordable(state, each)) } : null;
}

export function upgradesLeft(state: FrostlineState): Upgrade[] {
  return (Object.keys(UPGRADES) as Upgrade[]).filter((each) => !has(state, each));
}

function gifts(state: FrostlineState): Encounter {
  return {
    title: "The beacon blazes",
    text: "Its keepers left supplies. Take one.",
    choices: state.gifts.map((upgrade) => gain(`take ${upgrade}`, upgrade)),
  };
}

function trader(state: FrostlineState): Encounter {
  const full = state.wood >= WOOD.most ? "You can carry no more wood." : "";
  const well = state.health >= state.maxHealth ? "You are in full health." : "";
  const gear = localPick(state, upgradesLeft(state).filter((each) => each !== "stride"));
  const says = "The trader bites your coins, and nods.";
  return {
    title: "Trader",
    text: '"Everything must go. So must I, by the look of that sky."',
    choices: [
      { command: "buy wood", label: "Firewood", coins: -2, wood: 3, barred: full, says },
      { command: "buy broth", label: "Hot broth", coins: -3, health: 3, barred: well, says },
      ...gear ? [{ ...gain(`buy ${gear}`, gear), coins: -GEAR_PRICE, spends: true } as const] : [],
    ],
  };
}

function ferryman(): Encounter {
  const ride = { effect: "ferry", turns: 2, spends: true } as const;
  return {
    title: "Ferryman",
    text: '"One last trip before it freezes. I\'ll land you as near your beacon as I can."',
    choices: [
      { command: "pay coins", label: "Pay the fare", coins: -2, ...ride },
      { command: "pay wood", label: "Patch his boat", wood: -1, ...ride },
    ],
  };
}

function traveller({ escorting }: FrostlineState): Encounter {
  return {
    title: "Lost traveller",
    text: `"Take me to a beacon, and ${FINDS.escort} coins are yours. But I cannot swim."`,
    choices: [{
      command: "escort",
      label: "Escort her",
      says: "The traveller falls in behind you.",
      barred: escorting ? "You have one traveller to look after already." : "",
      effect: "escort",
      spends: true,
    }, {
      command: "give wood",
      label: "Trade wood for her map",
      says: "She shows you all the land she has wandered.",
      wood: -1,
      effect: "survey",
      spends: true,
    }],
  };
}

function ruin(state: FrostlineState): Encounter {
  const relic = localPick(state, upgradesLeft(state).filter((each) => each !== "stride"));
  const accept = { command: "accept", says: "The ruin crumbles to dust.", spends: true } as const;
  const hoard: [string, Action] = [
    "Time for treasure.",
    { ...accept, label: "Dig out the hoard", turns: 5, coins: 7 },
  ];
  const bargains: [string, Action][] = [
    hoard,
    relic ? ["Blood for a gift.", { ...accept, ...gain("accept", relic), health: -3 }] : hoard,
    state.frost
      ? ["Feed my hearth.", {
        ...accept,
        label: `Halt the frost for ${FROST.halts} turns`,
        wood: -2,
        effect: "thaw",
      }]
      : hoard,
  ];
  const [words, bargain] = localPick(state, bargains) ?? hoard;
  return { title: "Ruin", text: `Words are cut in the stone: "${words}"`, choices: [bargain] };
}

function gain(command: string, upgrade: Upgrade): Action {
  const label = `${capitalized(upgrade)}: ${UPGRADES[upgrade]}`;
  return { command, label, upgrade, says: `You gain ${label}.` };
}

/** The place decides, so walking off and back changes nothing. */
function localPick<Item>({ at }: FrostlineState, items: readonly Item[]): Item | undefined {
  return seededRandom("", `${at.q},${at.r}`).shuffle(items)[0];
}
