import type { Options } from "../options.ts";

/** All that a front end has to draw a match from. */
export type Scene<View> = {
  readonly view: View;
  /** Null for a spectator. At a shared screen, the seat whose turn it is. */
  readonly seat: number | null;
  /** Where a view holds every board, the one that a spectator has asked to follow. */
  readonly followed?: number;
  readonly names: readonly string[];
  readonly canMove: boolean;
  readonly over: boolean;
  /** The game's options, with this person's own choice for the personal ones. */
  readonly preferences: Options;
};
