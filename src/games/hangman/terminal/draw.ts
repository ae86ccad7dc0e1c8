// Arranges the picture, the word and the panels in whatever room the terminal has.
import {
  beside,
  box,
  centre,
  centreBlock,
  fit,
  joined,
  toHeight,
  widest,
} from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import {
  ACCENT,
  BOLD,
  type Line,
  line,
  QUIET,
  type Span,
  span,
} from "../../../core/screen/styled.ts";
import { alphabetOf } from "../../shared/alphabet.ts";
import { evenRows } from "../../shared/keyboard.ts";
import { inReadingOrder, underClue } from "../../shared/terminal.ts";
import { drawBalloons } from "./balloons.ts";
import { drawChart } from "./chart.ts";
import { type Cursor, cursorOf, type Draft } from "./draft.ts";
import { drawGallows } from "./gallows.ts";
import { figureLines, HIT, MISS, newsLine, roundLines, scoreLines, wordLines } from "./panels.ts";
import { type HangmanScene, isMiss, missedGuesses, showsGallows, turnText } from "../reading.ts";
import { MISS_PENALTY, prizeFor, shareText } from "../scoring.ts";
import type { HangmanView } from "../view_types.ts";

const GAP = 3;
const PANEL_WIDTH = 50;
const TALLEST_PICTURE = 18;
const TALLEST_CHART = 24;
const ODDS_PICTURE_HEIGHT = 8;

export function draw(draft: Draft, scene: HangmanScene, size: Size): Line[] {
  return underClue(scene.view, size, (room) => board(draft, scene, room));
}

function board(draft: Draft, scene: HangmanScene, size: Size): Line[] {
  const { view, over } = scene;
  if (draft.showsRounds && !over) return roundLines(view, size.width);
  if (view.mode === "odds" && !over) return oddsBoard(cursorOf(draft, view), scene, size);
  const height = Math.min(size.height, TALLEST_PICTURE);
  const panel = over ? endPanel(scene) : playPanel(draft, scene);
  const level = (block: Line[]): Line[] => centreBlock(block, { width: widest(block), height });
  const centred = panel.map((each) => centre(each, PANEL_WIDTH));
  return beside([level(picture(scene, height)), level(centred)], GAP);
}

function picture(scene: HangmanScene, height: number): Line[] {
  return showsGallows(scene) ? drawGallows(scene.view) : drawBalloons(scene.view, height);
}

function playPanel({ typed }: Draft, scene: HangmanScene): Line[] {
  const { view, canMove } = scene;
  const turn = line(span(turnText(scene), BOLD));
  if (!view.pattern) {
    const entry = canMove ? entryBox("Secret word", "•".repeat(typed.length)) : [];
    const note = canMove ? "It stays hidden as you type." : "";
    return [turn, [], ...entry, [span(note, QUIET)], [], ...scoreLines(scene)];
  }
  return [
    ...wordLines(view, PANEL_WIDTH),
    newsLine(scene),
    [],
    ...canMove
      ? entryBox(turnText(scene).slice(0, -1) || "A letter, or the word", typed)
      : [[], turn, []],
    [],
    ...alphabet(view),
    missedLine(missedGuesses(view)),
    joined(figureLines(view), "   "),
    ...view.scores.length > 1 ? [[], ...scoreLines(scene)] : [],
  ];
}

function endPanel(scene: HangmanScene): Line[] {
  const { view } = scene;
  const totals = figureLines(view);
  return [
    ...wordLines(view, PANEL_WIDTH),
    missedLine(missedGuesses(view)),
    ...[totals.slice(0, 2), totals.slice(2)].map((some) => joined(some, "   ")),
    ...scoreLines(scene),
    [],
    ...roundLines(view, PANEL_WIDTH),
  ];
}

function entryBox(title: string, text: string): Line[] {
  const width = Math.max(30, text.length + 5);
  return box(title, [line(span(text, ACCENT), span(" ", { inverse: true }))], width);
}

/** Brackets and dots repeat what the colours say. */
function alphabet(view: HangmanView): Line[] {
  const keys = [...alphabetOf(view).letters].map((letter): Span => {
    const guess = view.guesses.find(({ text }) => text === letter);
    if (!guess) return span(` ${letter} `);
    return isMiss(guess) ? span(" · ", QUIET) : span(`[${letter}]`, HIT);
  });
  return evenRows(keys, Math.floor(PANEL_WIDTH / 3)).map((row) => inReadingOrder(row, view));
}

function missedLine(missed: readonly string[]): Line {
  return missed.length > 0 ? line(span("Missed ", QUIET), span(missed.join(" "), MISS)) : [];
}

function oddsBoard(cursor: Cursor, scene: HangmanScene, { width, height }: Size): Line[] {
  const { view } = scene;
  const art = picture(scene, ODDS_PICTURE_HEIGHT);
  const totals = figureLines(view);
  const panel = [
    joined(totals.slice(0, 2), "   "),
    joined(totals.slice(2), "   "),
    missedLine(missedGuesses(view)),
    ...scoreLines(scene),
    newsLine(scene),
    offerLine(cursor, scene),
  ];
  const level = centreBlock(panel.map((each) => fit(each, PANEL_WIDTH)), {
    width: PANEL_WIDTH,
    height: art.length,
  });
  const rows = Math.min(height - art.length, TALLEST_CHART);
  const chart = toHeight(drawChart(view, cursor, { width, height: rows }), rows);
  return [...beside([art, level], GAP), ...chart].map((each) => centre(each, width));
}

/** What Enter would do. */
function offerLine({ position, letter }: Cursor, scene: HangmanScene): Line {
  const { view, canMove } = scene;
  if (!canMove) return [span(turnText(scene), BOLD)];
  if (view.candidates === 1) return [span("One word is left. Enter finishes it.", ACCENT)];
  const p = view.odds[position]?.find((chance) => chance.letter === letter)?.p;
  if (!p) return [span(`No bet on ${letter || "anything"} in place ${position + 1}.`, QUIET)];
  return line(
    span(`${letter} in place ${position + 1}`, ACCENT),
    ` is ${shareText(p)}: win ${prizeFor(p)} or lose ${MISS_PENALTY}.`,
  );
}
