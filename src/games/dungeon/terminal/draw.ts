// The full screen: the map, and beside it the player, the location and the log.
import {
  beside,
  box,
  centre,
  centreBlock,
  joined,
  toHeight,
  wrap,
} from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import type { Scene } from "../../../core/screen/scene.ts";
import { retold } from "../../../core/text/retold.ts";
import { ACCENT, type Line, line, QUIET, span, type Style } from "../../../core/screen/styled.ts";
import { capitalized, count } from "../../../core/text/wording.ts";
import { type Camera, drawMap } from "./map_lines.ts";
import { marked, MARKS, quiverLine } from "./marks.ts";
import { describeExits, gemList, lootAt } from "../reading.ts";
import { ROOMY, tileAt } from "./tiles.ts";
import type { DungeonView, LogEntry } from "../view_types.ts";

/** What a box's frame and padding take. */
const FRAME: Size = { width: 4, height: 2 };
const LEAST_MAP_WIDTH = 52;
const MOST_PANEL_WIDTH = 44;

const TITLE = [
  "┏━┓╺┳╸╻ ╻╻ ╻┏━╸╻ ╻",
  "┃ ┃ ┃ ┗┳┛┃ ┃┃╺┓┣━┫",
  "┗━┛ ╹  ╹ ┗━┛┗━┛╹ ╹",
];

/** `question` is what a drawn bow is waiting for. */
export function draw(
  scene: Scene<DungeonView>,
  camera: Camera,
  question: string | undefined,
  size: Size,
): Line[] {
  const { view } = scene;
  const spare = size.width - LEAST_MAP_WIDTH;
  const panelWidth = Math.min(spare, MOST_PANEL_WIDTH, Math.ceil(size.width * 0.35));
  const room = { width: size.width - panelWidth - FRAME.width, height: size.height - FRAME.height };
  const welcoming = view.turn === 0 && !camera.zoomed && scene.seat !== null;
  const picture = welcoming ? welcome(view, room.width) : drawMap(view, camera, room);
  const title = question ?? (welcoming ? "Welcome" : mapTitle(view));
  const map = box(title, centreBlock(picture, room), room.width + FRAME.width);
  return beside([map, panels(scene, { ...size, width: panelWidth })], 0);
}

function mapTitle({ grid, here, map, fair }: DungeonView): string {
  if (map) return "Ö Otyugh  † slain  ● pit  S start  E end";
  const position = `Row ${here.row + 1}/${grid.rows}, column ${here.col + 1}/${grid.columns}`;
  return fair ? position : `${position} · may need a guess`;
}

/** It shows the first cave, so play can begin with no key spent on leaving it. */
function welcome(view: DungeonView, width: number): Line[] {
  return [
    ...TITLE.map((row) => line(span(row, ACCENT))),
    line("Find the way out. An Otyugh guards it."),
    [],
    ...ROOMY.draw(tileAt(view, view.at)),
    [],
    line(MARKS.faint, " faint smell: an Otyugh is two steps off "),
    line(MARKS.strong, " strong smell: one step off, or several  "),
    ...view.silentPits ? [] : [line(MARKS.draft, " draft: a pit is one step off            ")],
    [],
    line(span(view.promise, view.fair ? {} : ACCENT)),
    line(span("Arrow keys to start · Esc for settings", QUIET)),
  ].map((each) => centre(each, width));
}

function panels({ view, seat, names }: Scene<DungeonView>, { width, height }: Size): Line[] {
  const who = seat === null ? names[0] : "You";
  const inner = width - FRAME.width;
  const player = box(`${who} · ${count(view.score, "point")}`, playerLines(view, inner), width);
  const place = view.fate
    ? []
    : box(capitalized(view.here.kind), placeLines(view, inner, seat !== null), width);
  const rows = Math.max(0, height - player.length - place.length - FRAME.height);
  const news = wrapLog(view, seat, inner);
  const log = box("Log", toHeight(news.slice(Math.max(0, news.length - rows)), rows), width);
  return [...player, ...place, ...log].slice(0, height);
}

function playerLines({ arrows, gems, kills }: DungeonView, width: number): Line[] {
  return [
    joined([quiverLine(arrows), line(MARKS.dead, ` ${count(kills, "kill")}`)], "  "),
    ...marked(MARKS.gems, gemList(gems).join(", ") || "no gems", width),
  ];
}

function placeLines(view: DungeonView, width: number, showsKeys: boolean): Line[] {
  const key = (letter: string): string => showsKeys ? ` (${letter})` : "";
  const { smell, draft, gems, arrows, otyugh } = view.places[view.at];
  const lines = [
    ...wrap(`Exits: ${describeExits(view)}`, width),
    ...otyugh ? marked(MARKS[otyugh], `A ${otyugh} Otyugh`, width) : [],
    ...smell ? marked(MARKS[smell], `A ${smell} smell`, width) : [],
    ...draft ? marked(MARKS.draft, "A draft", width) : [],
    ...gems ? marked(MARKS.gems, lootAt({ gems }) + key("t"), width) : [],
    ...arrows ? marked(MARKS.arrows, lootAt({ arrows }) + key("a"), width) : [],
  ];
  // A steady height keeps the log from jumping at every step.
  return toHeight(lines, Math.max(4, lines.length));
}

function wrapLog({ log, turn }: DungeonView, seat: number | null, width: number): Line[] {
  const styleOf = (entry: LogEntry): Style => entry.turn === turn ? {} : QUIET;
  return log.flatMap((entry) => wrap(retold(entry.text, seat), width, styleOf(entry)));
}
