// Lays out a whole screen: header, stage, company, message and keys.
import { type ClientState, clockText } from "../../client/client_state.ts";
import {
  beside,
  centre,
  centreBlock,
  clip,
  joined,
  spread,
  wrap,
} from "../../core/screen/layout.ts";
import type { Hint, Size } from "../../core/screen/presenter.ts";
import {
  ACCENT,
  BOLD,
  INK,
  type Line,
  line,
  QUIET,
  span,
  widthOf,
} from "../../core/screen/styled.ts";
import { bestScores, chatLines, peopleLine, sidebar } from "./company.ts";

const SMALLEST: Size = { width: 80, height: 24 };
const SIDEBAR_WIDTH = 30;
/** The header, the message and the keys. */
const FIXED_ROWS = 3;

export type Frame = {
  readonly known: ClientState;
  readonly title: string;
  readonly stage: (size: Size) => readonly Line[];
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
  return [header(frame, width, now), ...above, ...message, keysLine(frame.keys(), width)];
}

function tooSmall(size: Size): Line[] {
  const text = `This window is too small (${size.width}×${size.height}). ` +
    `Make it ${SMALLEST.width}×${SMALLEST.height}, or use --plain.`;
  return centreBlock(wrap(text, size.width), size);
}

function header({ known, title }: Frame, width: number, now: number): Line {
  const { you, state, link } = known;
  const watching = state?.seat === null && state.status !== "lobby" ? "watching" : "";
  const notes = [watching, you?.invitation ? new URL(you.invitation.url).host : ""].filter(Boolean);
  const left = line(
    span(" Parlor ", ACCENT),
    span(title, BOLD),
    span(notes.map((note) => ` · ${note}`).join(""), QUIET),
  );
  const urgent = link === "reconnecting" || (state?.closesInMs ?? null) !== null;
  const right = link === "reconnecting" ? "Reconnecting…" : clockText(known, now);
  return spread(left, line(span(`${right} `, urgent ? { ink: INK.red, bold: true } : {})), width);
}

function drawBody(frame: Frame, size: Size): Line[] {
  const { you, table } = frame.known;
  if (!you?.invitation || !table) return stageAndStrip(frame, size, false);
  if (size.width < SMALLEST.width + SIDEBAR_WIDTH) return stageAndStrip(frame, size, true);
  const main = stageAndStrip(frame, { ...size, width: size.width - SIDEBAR_WIDTH }, false);
  return beside([main, sidebar(frame.known, table, { ...size, width: SIDEBAR_WIDTH })], 0);
}

function stageAndStrip({ known, stage, covered }: Frame, size: Size, withCompany: boolean): Line[] {
  const strip = covered ? [] : drawStrip(known, size, withCompany);
  const room = { width: size.width, height: size.height - strip.length };
  return [...centreBlock(stage(room), room), ...strip];
}

function drawStrip(known: ClientState, size: Size, withCompany: boolean): Line[] {
  const { table, state } = known;
  const width = size.width - 2;
  const height = Math.min(6, 3 + Math.floor((size.height + FIXED_ROWS - SMALLEST.height) / 3));
  const best = (rows: number): Line[] =>
    state?.ending?.best.length
      ? bestScores(state.ending, state.match, { width, height: rows })
      : [];
  if (!withCompany || !table) {
    return centreBlock(best(height), { ...size, height: best(height).length });
  }
  const top = state?.status === "lobby" ? [] : [peopleLine(table), ...best(1)];
  const chat = chatLines(known, {
    width,
    height: state?.status === "lobby" ? height - 1 : height - top.length,
  });
  return [...top, ...chat].map((each) => line(" ", clip(each, width)));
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
