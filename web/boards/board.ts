import type { VNode } from "preact";
import type { Json } from "../../src/core/json.ts";
import type { Result } from "../../src/core/result.ts";
import type { Scene } from "../../src/core/screen/scene.ts";

/** A board lives for one match. The shell shows the reason when a move is refused. */
export type BoardProps<View> = Scene<View> & {
  readonly move: (command: string) => Promise<Result<void>>;
};

export interface Board<View = Json> {
  /** For the help dialog: how to play by keyboard. */
  readonly keys: string;
  /** Drawn in a 48 by 48 SVG, on the game's card. */
  Icon(): VNode;
  Play(props: BoardProps<View>): VNode;
}
