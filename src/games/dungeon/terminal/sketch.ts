// Line mode's reveal at the end: the dungeon in sentences, which a screen reader can follow.
import { count, listOf } from "../../../core/text/wording.ts";
import type { Position } from "../grid.ts";
import type { DungeonView, RevealedMap } from "../view_types.ts";

const MOST_LISTED = 8;

export function sketchMap({ places, here }: DungeonView, map: RevealedMap): string[] {
  const explored = Object.values(places).filter(({ unseen }) => !unseen).length;
  const lairs = map.cells.filter(({ otyugh }) => otyugh);
  const pits = map.cells.filter(({ pit }) => pit);
  return [
    `You saw ${explored} of ${count(map.cells.length, "place")}. You started at ` +
    `${where(map.start)} and ended at ${where(here)}. The way out was at ${where(map.end)}.`,
    `Otyughs lived at ${whereAll(lairs)}.`,
    ...pits.length > 0 ? [`Pits lay at ${whereAll(pits)}.`] : [],
  ];
}

function where({ row, col }: Position): string {
  return `row ${row + 1} column ${col + 1}`;
}

function whereAll(positions: readonly Position[]): string {
  const rest = positions.length - MOST_LISTED;
  const listed = positions.slice(0, MOST_LISTED).map(where);
  return listOf(rest > 0 ? [...listed, count(rest, "other place")] : listed);
}
