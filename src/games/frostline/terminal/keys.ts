import type { Hint, Screen } from "../../../core/screen/presenter.ts";
import { type Draft, press } from "../controls.ts";
import { draw } from "./draw.ts";
import type { FrostlineView, Verb } from "../view_types.ts";

export const screen: Screen<FrostlineView, Draft> = {
  blank: {},
  help: [
    ["q w e", "NW, N, NE (or 7 8 9)"],
    ["a s d", "SW, S, SE (or 1 2 3)"],
    ["arrows", "← or →, then ↑ or ↓"],
    ["Shift", "stride (or r first)"],
    ["c b t", "chop, bridge, tunnel"],
    ["f z", "camp, wait"],
    ["1 2 3", "answer someone"],
    ["l", "look around, free"],
    ["p", "dismiss the traveller"],
    ["h", "hint"],
  ],
  draw,
  press(draft, key, { view, canMove }) {
    if (!canMove) return null;
    return key === "h" ? { draft: {}, command: "/hint" } : press(draft, key, view);
  },
  keys: (draft, { view, canMove }) => canMove ? keysNow(draft, view) : [],
};

function keysNow({ risk, cursor, verb, side }: Draft, view: FrostlineView): Hint[] {
  if (risk) return [["y", "do it"], ["n", "think again"]];
  if (cursor) return [["qweasd", "move the cursor"], ["l", "back to the game"]];
  if (side) return [["↑ ↓", "choose"]];
  if (verb) return [["qweasd", verb]];
  const can = (label: Verb): boolean => view.offers.some((offer) => offer.label === label);
  const hints: [boolean, string, string][] = [
    [view.talk !== null, view.talk?.choices.map((_, at) => at + 1).join(" ") ?? "", "choose"],
    [can("Walk") || can("Swim"), "qweasd", "move"],
    [can("Stride"), "Shift", "stride"],
    [can("Chop"), "c", "chop"],
    [can("Bridge"), "b", "bridge"],
    [can("Tunnel"), "t", "tunnel"],
    [can("Camp") && view.health < view.maxHealth, "f", "camp"],
    [true, "l", "look"],
    [can("Wait"), "z", "wait"],
  ];
  return hints.filter(([matters]) => matters).map(([, keys, does]) => [keys, does]);
}
