// Beside the map: how the player stands, what each move would cost, and a key to the glyphs.
import { beside, fit, spread, wrap } from "../../../core/screen/layout.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { capitalized, count } from "../../../core/text/wording.ts";
import { initialsOf } from "../commands.ts";
import { LETTERS } from "../controls.ts";
import { arrowTo, LOOKS } from "./draw_map.ts";
import { type Direction, DIRECTIONS, distance } from "../hex.ts";
import type { FrostlineView, Offer } from "../view_types.ts";
import { cellAt, cellsOf, groundOf } from "../window.ts";

export const PANEL_WIDTH = 31;

const DANGER = { ink: INK.red, bold: true };
const KEY_ORDER = [5, 0, 1, 4, 3, 2];

/** `watched` is the player's name, for a spectator, who is shown no keys. */
type Reader = { readonly verb?: string; readonly watched: string | null };

export function drawPanel(view: FrostlineView, { verb, watched }: Reader, height: number): Line[] {
  const carried = [...view.upgrades, ...view.escorting ? ["traveller"] : []].map(capitalized);
  const top = [
    ...watched === null ? [] : [line(span(`@ ${watched}`, ACCENT))],
    ...stocks(view),
    ...bearings(view),
    ...carried.length > 0 ? wrap(carried.join(" "), PANEL_WIDTH, { ink: INK.purple }) : [],
    [],
    ...KEY_ORDER.flatMap((at) =>
      exit(view, DIRECTIONS[at], watched === null ? LETTERS[at] : " ", verb)
    ),
    [],
  ];
  return [...top, ...glyphKey(view, height - top.length)].slice(0, height)
    .map((each) => fit(each, PANEL_WIDTH));
}

function stocks({ health, maxHealth, wood, maxWood, coins, turn }: FrostlineView): Line[] {
  const gauge = (name: string, glyph: string, ink: number, has: number, most: number): Line =>
    line(name, span(glyph.repeat(has), { ink }), span("·".repeat(most - has), QUIET), ` ${has}`);
  return [
    gauge("Health ", "♥", INK.red, health, maxHealth),
    gauge("Wood   ", "■", INK.gold, wood, maxWood),
    spread(line(`Coins  ${coins}`), line(span(`Turn ${turn}`, QUIET)), PANEL_WIDTH),
  ];
}

function bearings({ beacon, lit, beacons, frost, ending }: FrostlineView): Line[] {
  const way = ending === "won"
    ? "all lit"
    : `${arrowTo(beacon.degrees)} ${beacon.distance} ${beacon.bearing}`;
  const fires = beacons ? "▲".repeat(lit) + "△".repeat(beacons - lit) : `${lit} lit`;
  const goal = spread(line("Beacon ", span(way, ACCENT)), line(span(fires, ACCENT)), PANEL_WIDTH);
  if (!frost) return [goal];
  const gap = frost.gap > 0 ? `${count(frost.gap, "row")} back` : "HERE";
  const style = frost.gap <= 2 ? DANGER : { ink: INK.blue, bold: true };
  return [goal, line("Frost  ", span(gap, style), span(`, moves in ${frost.due}`, QUIET))];
}

function exit(view: FrostlineView, direction: Direction, letter: string, verb?: string): Line[] {
  if (view.offers.length === 0) return [];
  const command = verb ? `${verb} ${direction}` : direction;
  const offer = view.offers.find((each) => each.command === command);
  const cell = offer && cellAt(view, offer.at);
  const name = line(span(letter, offer ? ACCENT : QUIET), ` ${initialsOf(direction).padEnd(3)}`);
  if (!offer || !cell) return [name];
  return [spread(line(name, cell.thing ?? groundOf(cell)), price(offer), PANEL_WIDTH)];
}

function price({ barred, fatal, cost, health }: Offer): Line {
  if (barred) return line(span("no way", QUIET));
  if (fatal) return line(span("FATAL", DANGER));
  const short = cost.replace(" health", "♥").replace(" wood", "■").replace(/ coins?/, "$");
  return line(span(short.replaceAll(",", ""), health < 0 ? DANGER : health > 0 ? BOLD : {}));
}

/** Things in sight, the nearest first, then those remembered, and then the land. */
function glyphKey(view: FrostlineView, rows: number): Line[] {
  const cells = cellsOf(view).sort((a, b) => distance(a, view.at) - distance(b, view.at));
  const things = cells.toSorted((a, b) => Number(b.inSight) - Number(a.inSight))
    .flatMap(({ thing }) => thing ?? []);
  const lands = cells.map(groundOf).filter((kind) => kind !== "plain");
  const kinds = [...new Set([...things, ...lands])].slice(0, Math.max(0, 2 * rows));
  const entries = kinds.map((kind) => {
    const [glyph, ink, paper] = LOOKS[kind];
    return fit(line(span(glyph, { ink, paper }), span(` ${kind}`, QUIET)), 15);
  });
  const half = Math.ceil(entries.length / 2);
  return beside([entries.slice(0, half), entries.slice(half)], 1);
}
