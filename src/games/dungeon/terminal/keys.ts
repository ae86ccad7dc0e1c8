import type { Hint, Key, Press, Screen } from "../../../core/screen/presenter.ts";
import { type Aiming, aimingPrompt, readKey } from "../controls.ts";
import { draw } from "./draw.ts";
import { type Direction, OFFSETS } from "../grid.ts";
import { type Camera, panned } from "./map_lines.ts";
import { LEGEND } from "./marks.ts";
import type { DungeonView } from "../view_types.ts";

type Draft = Camera & { readonly aiming: Aiming };

const ARROW_KEYS: ReadonlyMap<Key, Direction> = new Map(
  [["up", "N"], ["right", "E"], ["down", "S"], ["left", "W"]] as const,
);
const PLAYING: Hint[] = [
  ["←↑↓→", "move"],
  ["s", "shoot"],
  ["t a", "take"],
  ["x", "explore"],
  ["m", "map"],
  ["h", "hint"],
];

export const screen: Screen<DungeonView, Draft> = {
  blank: { aiming: null, zoomed: false, centre: null },
  help: [
    ["←↑↓→", "move"],
    ["s ↑ 2", "shoot north, 2 caves"],
    ["t a p", "take treasure, arrows, both"],
    ["x", "explore safe ground"],
    ["m h", "zoom the map, hint"],
    ...LEGEND,
  ],

  keys({ aiming }, { canMove, over }) {
    if (over) return [["m", "zoom"], ["←↑↓→", "scroll"]];
    if (!canMove) return [["m", "map"]];
    if (!aiming) return PLAYING;
    return [aiming === "way" ? ["←↑↓→", "aim"] : ["1-5", "caves"], ["s", "lower the bow"]];
  },

  draw: (draft, { view }, size) => draw(view, draft, aimingPrompt(view, draft.aiming), size),

  press(draft, key, { view, canMove, over }): Press<Draft> | null {
    const way = ARROW_KEYS.get(key);
    const letter = key.toLowerCase();
    if (letter === "m") return { draft: { ...draft, zoomed: !draft.zoomed } };
    if (over && way) return { draft: { ...draft, centre: panned(view, draft, OFFSETS[way]) } };
    if (!canMove) return null;
    if (letter === "h") return { draft, command: "/hint" };
    const reading = readKey(draft.aiming, way ?? letter);
    if (!reading) return null;
    const { aiming, command } = reading;
    const prompt = aimingPrompt(view, aiming);
    return { draft: { ...draft, aiming }, command, notice: prompt && `${prompt} Escape cancels.` };
  },
};
