// Lays out a whole screen: header, stage, company, message and keys.
import type { ClientState } from "../../client/client_state.ts";
import {
  beside,
  centre,
  centreBlock,
  clip,
  joined,
  toHeight,
  wrap,
} from "../../core/screen/layout.ts";
import type { Hint, Size } from "../../core/screen/presenter.ts";
import { BOLD, type Line, line, QUIET, span, widthOf } from "../../core/screen/styled.ts";
import { racersOf } from "../standing.ts";
import { bestScores, chatLines, peopleLine, sidebar } from "./company.ts";
import { drawHeader } from "./header.ts";
import { raceLine } from "./stages/race.ts";
import type { Stage } from "./stages/stage.ts";

const SMALLEST: Size = { width: 80, height: 24 };
const SIDEBAR_WIDTH = 30;
/** The header, the message and the keys. */
const FIXED_ROWS = 3;

export type Frame = {
  readonly known: ClientState;
  readonly title: string;
  readonly stage: Stage;
  /** An overlay has the room of the strip under the stage too. */
  readonly covered: boolean;
  /** More than one line covers the bottom of the stage. */
  readonly message: readonly Line[];
  readonly keys: () => readonly Hint[];
};

export function drawFrame(frame: Frame, size: Size, now: number): Line[] {
  const { width, height } = size;
  if (width < SMALLEST.width || height < SMALLEST.height) return tooSmall(size);
  const body = drawBody(frame, { width, height: height - FIXED_ROWS });
  const message = frame.message.length > 0 ? frame.message : [[]];
  const above = body.slice(0, body.length + 1 - message.length);
  return [
    drawHeader(frame.known, frame.title, width, now),
    ...above,
    ...message,
    keysLine(frame.keys(), width),
  ];
}

function tooSmall(size: Size): Line[] {
  const text = `This window is too small (${size.width}×${size.height}). ` +
    `Make it ${SMALLEST.width}×${SMALLEST.height}, or use --plain.`;
  return centreBlock(wrap(text, size.width), size);
}

function drawBody(frame: Frame, size: Size): Line[] {
  const { you, table } = frame.known;
  if (!you?.invitation || !table) return stageAndStrip(frame, size, false);
  if (frame.stage.name !== "board" || size.width < SMALLEST.width + SIDEBAR_WIDTH) {
    return stageAndStrip(frame, size, true);
  }
  const main = stageAndStrip(frame, { ...size, width: size.width - SIDEBAR_WIDTH }, false);
  return beside([main, sidebar(frame.known, table, { ...size, width: SIDEBAR_WIDTH })], 0);
}

function stageAndStrip(frame: Frame, size: Size, withCompany: boolean): Line[] {
  const strip = frame.covered || frame.stage.name === "lobby"
    ? []
    : drawStrip(frame, size, withCompany);
  const room = { width: size.width, height: size.height - strip.length };
  return [...centreBlock(frame.stage.draw(room), room), ...strip];
}

function drawStrip({ known, stage }: Frame, size: Size, withCompany: boolean): Line[] {
  const { table, state } = known;
  const width = size.width - 2;
  const height = Math.min(6, 3 + Math.floor((size.height + FIXED_ROWS - SMALLEST.height) / 3));
  const isRace = racersOf(known).length > 0;
  // Under a race or a series, the best of all time would be taken for its result.
  const best = (rows: number): Line[] =>
    state?.ending?.best.length && !isRace && !table?.series
      ? bestScores(state.ending, state.match, { width, height: rows })
      : [];
  if (!withCompany || !table) {
    return centreBlock(best(height), { ...size, height: best(height).length });
  }
  const wins = table.series || (isRace && !state?.ending) ? [] : [peopleLine(known, table)];
  const top = [...isRace ? [raceLine(known, width)] : [], ...wins, ...best(1)];
  const chat = (rows: number): Line[] => chatLines(known, { width, height: rows });
  const chatAlone = known.chat.length > 0 ? chat(height - 2) : toHeight([], height - 2);
  const lines = stage.name === "board" ? [...top, ...chat(height - top.length)] : chatAlone;
  return lines.map((each) => line(" ", clip(each, width)));
}

/** The last hints are the shell's own, and stay when the line is too short for all. */
function keysLine(hints: readonly Hint[], width: number): Line {
  const drawn = joined(
    hints.map(([keys, does]) => line(span(keys, BOLD), span(` ${does}`, QUIET))),
    "  ",
  );
  if (widthOf(drawn) <= width || hints.length <= 3) return centre(drawn, width);
  return keysLine(hints.toSpliced(-4, 1), width);
}
