// How a game shows itself in a terminal. Both halves know the view alone.
import type { Json } from "../json.ts";
import type { Scene } from "./scene.ts";
import type { Line } from "./styled.ts";

export type Size = { readonly width: number; readonly height: number };

/**
 * One typed character, or one of: up, down, left, right, home, end, pageup, pagedown, center,
 * enter, backspace, delete, tab, escape, and ctrl-a to ctrl-z.
 */
export type Key = string;

/** What to press or type, and what it does. */
export type Hint = readonly [keys: string, action: string];

/** A `secret` answer is not shown as it is typed. */
export type Prompt = { readonly text: string; readonly secret?: boolean };

/** What typed answers amount to: a move, a further question, or a remark that costs nothing. */
export type Reading =
  | { readonly command: string }
  | { readonly ask: string }
  | { readonly say: readonly string[] };

/** Line mode: whole sentences, fit for a screen reader. */
export interface Narrator<View> {
  readonly commands: readonly Hint[];
  /** What is new since `before`, which is null at the first sight of a match. */
  describe(scene: Scene<View>, before: View | null): string[];
  prompt(scene: Scene<View>): Prompt;
  /** `answers` holds the reply to the prompt and to each `ask` since. Without this, one is a move. */
  read?(scene: Scene<View>, answers: readonly string[]): Reading;
}

export type Press<Draft> = {
  readonly draft: Draft;
  readonly command?: string;
  /** The draft to go back to if the command is refused. */
  readonly ifRefused?: Draft;
  readonly notice?: string;
};

/** Full screen. A draft is what is not yet a move: a cursor, or a half-typed word. */
export interface Screen<View, Draft = unknown> {
  readonly blank: Draft;
  /** Every key, for the help screen. */
  readonly help: readonly Hint[];
  /** Null leaves the key to the shell. The shell keeps `/`, `?`, and Enter once a match is over. */
  press(draft: Draft, key: Key, scene: Scene<View>): Press<Draft> | null;
  /** The size is at least 80 by 18. The shell centres what is smaller. */
  draw(draft: Draft, scene: Scene<View>, size: Size): Line[];
  /** The keys that matter now, for the bottom line. */
  keys(draft: Draft, scene: Scene<View>): Hint[];
}

export type Presenter<View = Json> = {
  readonly narrator: Narrator<View>;
  readonly screen: Screen<View>;
};
