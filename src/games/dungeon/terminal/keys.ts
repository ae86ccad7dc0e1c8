import type { Hint, Key, Press, Screen } from "../../../core/screen/presenter.ts";
import { aimingPrompt, readKey } from "../controls.ts";
import * as descent from "../descent/controls.ts";
import { drawDescent } from "./descent_draw.ts";
import { draw } from "./draw.ts";
import { type Direction, OFFSETS } from "../grid.ts";
import { type Camera, panned } from "./map_lines.ts";
import { LEGEND } from "./marks.ts";
import { type DescentView, type DungeonView, isDescent } from "../view_types.ts";

type Draft = Camera & descent.Pointing;

const ARROW_KEYS: Partial<Record<Key, Direction>> = { up: "N", right: "E", down: "S", left: "W" };
const PLAYING: Hint[] = [
  ["←↑↓→", "move"],
  ["s", "shoot"],
  ["t a", "take"],
  ["x", "explore"],
  ["m", "map"],
  ["h", "hint"],
];

export const screen: Screen<DungeonView, Draft> = {
  blank: { ...descent.AT_REST, zoomed: false, centre: null },
  help: [
    ["←↑↓→ x", "move, explore"],
    ["s ↑ 2", "shoot north, 2 caves"],
    ["t a p", "take treasure, arrows, both"],
    ["m h", "zoom the map, hint"],
    ["Tab g", "descent: choose a place"],
    ...LEGEND,
  ],

  keys({ aiming, cursor }, { view, canMove, over }) {
    if (isDescent(view) && !(aiming && canMove)) return canMove ? descentKeys(view, cursor) : [];
    if (over) return [["m", "zoom"], ["←↑↓→", "scroll"]];
    if (!canMove) return [["m", "map"]];
    if (!aiming) return PLAYING;
    return [aiming === "way" ? ["←↑↓→", "aim"] : ["1-5", "caves"], ["s", "lower the bow"]];
  },

  draw(draft, scene, size) {
    const { view } = scene;
    if (isDescent(view)) return drawDescent(draft, { ...scene, view }, size);
    return draw(scene, draft, aimingPrompt(view, draft.aiming), size);
  },

  press(draft, key, { view, canMove, over }): Press<Draft> | null {
    const way = ARROW_KEYS[key];
    const letter = key.toLowerCase();
    if (canMove && letter === "h") return { draft, command: "/hint" };
    if (isDescent(view)) return canMove ? pressInDescent(draft, way ?? letter, view) : null;
    if (letter === "m") return { draft: { ...draft, zoomed: !draft.zoomed } };
    if (over && way) return { draft: { ...draft, centre: panned(view, draft, OFFSETS[way]) } };
    const reading = canMove && readKey(draft.aiming, way ?? letter);
    if (!reading) return null;
    const { aiming, command } = reading;
    const prompt = aimingPrompt(view, aiming);
    return { draft: { ...draft, aiming }, command, notice: prompt && `${prompt} Escape cancels.` };
  },
};

function pressInDescent(draft: Draft, key: string, view: DescentView): Press<Draft> | null {
  const pressed = descent.press(draft, key, view);
  return pressed && { ...pressed, draft: { ...draft, ...pressed.draft }, ifRefused: draft };
}

function descentKeys({ stairs }: DescentView, cursor: number | null): Hint[] {
  if (cursor !== null) {
    return [["Tab", "next"], ["Enter", "go"], ["s", "shoot"], ["o", "safe"], ["u", "suspect"]];
  }
  const first: Hint[] = stairs ? [["d", "descend"], ["l", "leave"]] : [["x", "explore"]];
  return [...first, ["Tab", "choose a ?"], ["←↑↓→", "move"], ["h", "hint"]];
}
