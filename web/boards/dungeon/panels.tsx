import type { VNode } from "preact";
import { describeExits, describeFinds, isPerilous } from "../../../src/games/dungeon/reading.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import { Badge, GEM_SPRITES, Sprite } from "./art.tsx";

type Props = { view: DungeonView };

export function Player({ view: { arrows, gems, score } }: Props): VNode {
  return (
    <p class="pack">
      <Badge name="arrow" />
      <b>{arrows}</b>
      {GEM_SPRITES.map((name, kind) => [<Badge key={name} name={name} />, gems[kind]])}
      <span>{score} points</span>
    </p>
  );
}

/** It lies over the first cave and takes no clicks, so play can simply begin. */
export function Welcome(): VNode {
  return (
    <div class="welcome">
      <svg viewBox="-34 -38 68 68" aria-hidden="true">
        <Sprite name="otyugh" />
      </svg>
      <h2>Beware the Otyugh</h2>
      <p>It guards the way out. Tap an exit or press an arrow key. Settings are in the Menu.</p>
    </div>
  );
}

export function Journal({ view }: Props): VNode {
  return (
    <div class="journal">
      <p class={isPerilous(view) ? "card peril" : "card"} role="status" hidden={!!view.fate}>
        <b>A {view.here.kind}.</b> Exits: {describeExits(view)}. {describeFinds(view).join(" ")}
      </p>
      <div class="card" role="log" tabIndex={0} aria-label="Log">
        {view.log.toReversed().map(({ turn, text }) => <p key={turn}>{text}</p>)}
        <p>{view.promise} A shot of 1 cave tests a smelly passage. Two hits kill.</p>
      </div>
    </div>
  );
}
