// A wolf stalks, crouches and marks its path, lunges, and is then open to a blow. It acts once for
// each move that takes time, so the player always sees the marks before choosing.
import { least } from "../../../core/least.ts";
import { along, distance, type Hex, neighbours, same, step } from "../hex.ts";
import { recall } from "./memory.ts";
import { type FrostlineState, hurt, told, type Wolf } from "./state.ts";
import { isFirm } from "../tiles.ts";
import { HARM } from "../tuning.ts";

const [LUNGES_WITHIN, STALKS_WITHIN, FORGETS_BEYOND] = [2, 5, 12];
const MOST_LUNGES = 2;

/** A wolf that has bitten runs off. */
export function bitten(state: FrostlineState): FrostlineState {
  const bites = ({ marks }: Wolf): boolean => marks.some((mark) => same(mark, state.at));
  const wolves = state.wolves.filter((wolf) => !bites(wolf));
  const harm = HARM.bite * (state.wolves.length - wolves.length);
  return hurt({ ...state, wolves }, harm, "A wolf bites, and runs off");
}

export function prowl(before: FrostlineState): FrostlineState {
  const hunts = ({ at, lunges }: Wolf): boolean =>
    lunges < MOST_LUNGES && distance(at, before.at) <= FORGETS_BEYOND;
  const pack = before.wolves.filter(hunts);
  const after = pack.reduce<FrostlineState>(
    (state, wolf, place) => ({ ...state, wolves: state.wolves.with(place, acted(state, wolf)) }),
    { ...before, wolves: pack },
  );
  if (after.wolves.some(isCrouching)) return told(after, "A wolf crouches. Keep off its marks!");
  return pack.some(isCrouching) ? told(after, "The wolf lunges past, and stumbles.") : after;
}

export function isCrouching({ marks }: Wolf): boolean {
  return marks.length > 0;
}

function acted(state: FrostlineState, wolf: Wolf): Wolf {
  if (isCrouching(wolf)) {
    const at = wolf.marks.findLast((hex) => isFree(state, hex)) ?? wolf.at;
    return { at, marks: [], lunges: wolf.lunges + 1 };
  }
  const away = (hex: Hex): number => distance(hex, state.at);
  if (away(wolf.at) > STALKS_WITHIN) return wolf;
  const steps = away(wolf.at) > LUNGES_WITHIN ? neighbours(wolf.at) : [];
  const at = least([wolf.at, ...steps.filter((hex) => isFree(state, hex))], away) ?? wolf.at;
  return { ...wolf, at, marks: away(at) <= LUNGES_WITHIN ? pathFrom(state, at) : [] };
}

/** Through the player's hex, and on through the one that they are heading for. */
function pathFrom({ at, heading }: FrostlineState, from: Hex): Hex[] {
  const approach = distance(from, at) > 1 ? [along(from, at, 1)] : [];
  const ahead = step(at, heading);
  const isNew = ![from, ...approach].some((hex) => same(hex, ahead));
  return [...approach, at, ...isNew ? [ahead] : []];
}

function isFree({ memory, wolves, at }: FrostlineState, hex: Hex): boolean {
  const land = recall(memory, hex)?.land;
  const isTaken = same(hex, at) || wolves.some((wolf) => same(wolf.at, hex));
  return land !== undefined && isFirm(land) && !isTaken;
}
