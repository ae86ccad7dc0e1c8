import { teamOf } from "../../../src/client/client_state.ts";
import type { TableMessage } from "../../../src/protocol/messages.ts";

const COLOURS = "#2f6fae #b04a18 #33703f #7d4fa8 #826300 #b3264b #1c7379 #4f58b8 #a03a86".split(
  " ",
);

export function teamColour({ series }: TableMessage, team: string): string | undefined {
  return series?.teams.find(({ name }) => name === team)?.colour;
}

/** A player's colour is their team's. Without teams it follows from their name. */
export function colourOf({ series }: TableMessage, name: string): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return teamOf(series, name)?.colour ?? COLOURS[hash % COLOURS.length];
}
