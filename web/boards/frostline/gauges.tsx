import type { VNode } from "preact";
import type { FrostlineView } from "../../../src/games/frostline/view_types.ts";
import { Emblem, type Subject } from "./art.tsx";

/** Screen readers get the same facts from the view's summary. */
export function Gauges(view: FrostlineView): VNode {
  const { health, beacon, frost, lit, beacons } = view;
  const way = view.ending ? "" : ` · ${beacon.distance} ${beacon.bearing}`;
  return (
    <div class="gauges">
      <div>
        {gauge("heart", `${health}/${view.maxHealth}`, health < 4)}
        {gauge("wood", `${view.wood}`)}
        {gauge("coins", `${view.coins}`)}
        Turn {view.turn}
      </div>
      <div>
        {gauge("fire", `${lit}/${beacons ?? "∞"}${way}`)}
        {frost && gauge("flake", frost.gap > 0 ? `${frost.gap} back` : "Here!", frost.gap < 3)}
      </div>
      {view.upgrades.length > 0 && <small>{view.upgrades.join(" · ")}</small>}
    </div>
  );
}

/** A gauge is made afresh when its figure changes, which draws the eye. */
function gauge(subject: Subject, text: string, isLow: boolean = false): VNode {
  return (
    <b key={subject + parseInt(text)} class={isLow ? "low" : ""}>
      <Emblem of={subject} />
      {text}
    </b>
  );
}
