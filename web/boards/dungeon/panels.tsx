import type { VNode } from "preact";
import { retold } from "../../../src/core/text/retold.ts";
import { describeExits, describeFinds, isPerilous } from "../../../src/games/dungeon/reading.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import { keepFocus } from "../use_keys.ts";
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
      <p>It guards the way out. Tap an exit to move, or Explore.</p>
    </div>
  );
}

export function Journal({ view, seat }: Props & { seat: number | null }): VNode {
  return (
    <div class="journal">
      <p class={isPerilous(view) ? "card peril" : "card"} role="status" hidden={!!view.fate}>
        <b>A {view.here.kind}.</b> Exits: {describeExits(view)}.{" "}
        {retold(describeFinds(view).join(" "), seat)}
      </p>
      <div class="card" role="log" tabIndex={0} aria-label="Log">
        {[...view.log].reverse().map(({ turn, text }) => <p key={turn}>{retold(text, seat)}</p>)}
        <p>{retold(view.promise, seat)} A shot of 1 cave tests a smelly passage. Two hits kill.</p>
      </div>
    </div>
  );
}

/** A button stands for a key. */
export type Choice = readonly [key: string, label: string, idle?: boolean];

/** These end a level, and may come up under a finger that is in the middle of a double tap. */
const FINAL_KEYS = ["d", "l"];

export function Keys(
  { choices, press }: { choices: readonly Choice[]; press: (key: string) => boolean },
): VNode {
  return (
    <div class="actions">
      {choices.map(([key, label, idle]) => (
        <button
          type="button"
          key={key}
          data-key={key}
          disabled={idle}
          onClick={({ detail }) => (detail < 2 || !FINAL_KEYS.includes(key)) && press(key)}
          onMouseDown={keepFocus}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
