import type { Direction, Hex } from "../hex.ts";
import type { FrostlineState } from "./state.ts";
import type { Land } from "../tiles.ts";
import type { Upgrade } from "../tuning.ts";

/** One thing to do, as plain terms. The view quotes them and the rules carry them out. */
export type Action<Label extends string = string> = {
  readonly command: string;
  readonly label: Label;
  /** For the log. */
  readonly says?: string;
  /** Why it cannot be done now. */
  readonly barred?: string;
  readonly turns?: number;
  readonly wood?: number;
  readonly coins?: number;
  readonly health?: number;
  readonly direction?: Direction;
  /** The hex that it enters or works on, if not the player's own. */
  readonly at?: Hex;
  readonly becomes?: Land;
  readonly upgrade?: Upgrade;
  readonly effect?: Effect;
  /** Whether it uses up whatever stands on the player's hex. */
  readonly spends?: true;
};

export type Effect = "enter" | "strike" | "camp" | "ferry" | "escort" | "part" | "survey" | "thaw";

/** Bars an action that costs more than the player has. */
export function ifAffordable<Each extends Action>(state: FrostlineState, action: Each): Each {
  const short = (["wood", "coins"] as const).find((each) => state[each] + (action[each] ?? 0) < 0);
  if (action.barred || !short) return action;
  const remedy = short === "wood" ? " Chop a forest for more." : "";
  const price = -(action[short] ?? 0);
  return { ...action, barred: `That takes ${price} ${short}; you have ${state[short]}.${remedy}` };
}
