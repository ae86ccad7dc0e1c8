// What a player at the full screen has not sent yet.
import type { HangmanView } from "../view_types.ts";

export type Draft = {
  /** The entry box in classic mode. In odds mode, the digits of a place that was typed. */
  readonly typed: string;
  readonly position: number;
  /** Null stands for the likeliest letter in the place. */
  readonly letter: string | null;
  readonly showsRounds: boolean;
};

export type Cursor = { readonly position: number; readonly letter: string };

export const BLANK_DRAFT: Draft = { typed: "", position: 0, letter: null, showsRounds: false };

export function openPlaces({ odds }: HangmanView): number[] {
  return odds.flatMap((chances, position) => chances.length > 0 ? position : []);
}

/**
 * The cursor slides off a place once it is found. A typed place or letter stays as it is, even an
 * impossible one, so that Enter brings a free refusal and never a bet on something else.
 */
export function cursorOf({ typed, position: last, letter }: Draft, view: HangmanView): Cursor {
  const open = openPlaces(view);
  const position = typed ? last : open.find((each) => each >= last) ?? open[0];
  return { position, letter: letter ?? view.odds[position]?.[0]?.letter ?? "" };
}
