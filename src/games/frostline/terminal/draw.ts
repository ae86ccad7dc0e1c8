// The full screen: the map with the log or a dialogue under it, and the panel beside.
import { beside, box, toHeight, wrap } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import type { Scene } from "../../../core/screen/scene.ts";
import { ACCENT, BOLD, INK, type Line, QUIET } from "../../../core/screen/styled.ts";
import { type Draft, questionOf } from "../controls.ts";
import { drawMap } from "./draw_map.ts";
import { drawPanel, PANEL_WIDTH } from "./draw_panel.ts";
import { terms, toldTo } from "../reading.ts";
import type { FrostlineView, Talk } from "../view_types.ts";
import { lookAt } from "../window.ts";

/** The view's window is no larger than this. */
const LARGEST_MAP = { width: 101, height: 35 };

export function draw(draft: Draft, scene: Scene<FrostlineView>, size: Size): Line[] {
  const view = toldTo(scene.seat, scene.view);
  const watched = scene.seat === null ? scene.names[0] : null;
  const width = Math.min(LARGEST_MAP.width, size.width - PANEL_WIDTH - 2);
  const logRows = size.height >= 30 ? 5 : size.height >= 21 ? 3 : 2;
  const height = Math.min(LARGEST_MAP.height + logRows, size.height);
  const below = footer(draft, view, { width: width - 1, height: logRows });
  const map = drawMap(view, draft.cursor, { width, height: height - below.length });
  const panel = drawPanel(view, { verb: draft.verb, watched }, height);
  return beside([[...map, ...below], panel], 1);
}

function footer(draft: Draft, view: FrostlineView, { width, height }: Size): Line[] {
  const question = questionOf(draft);
  const urgent = draft.risk ? { ink: INK.red, bold: true } : ACCENT;
  if (question) return toHeight([[], ...wrap(question, width, urgent)], height);
  if (draft.cursor) return toHeight(wrap(lookAt(view, draft.cursor), width, BOLD), height);
  if (view.talk) return dialogue(view.talk, width);
  const news = wrap(view.news.join(" "), width, BOLD).filter(() => view.news.length > 0);
  const rows = Math.max(height, Math.min(news.length, 3 * height));
  const log = view.log.flatMap((text) => wrap(text, width, QUIET));
  return toHeight([...log, ...news.slice(0, rows)].slice(-rows), rows);
}

function dialogue({ title, text, choices }: Talk, width: number): Line[] {
  const inner = width - 4;
  const options = choices.flatMap((choice, at) => {
    const words = `${at + 1} ${choice.label}${choice.cost && ` (${terms(choice)})`}`;
    return choice.barred ? wrap(`${words} ✗`, inner, QUIET) : wrap(words, inner, BOLD);
  });
  return box(title, [...wrap(text, inner), ...options], width);
}
