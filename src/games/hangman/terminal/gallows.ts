// The traditional figure, stage by stage.
import { BOLD, INK, type Line } from "../../../core/screen/styled.ts";
import { paint, type Stamp } from "./canvas.ts";
import { gallowsStage } from "../reading.ts";
import type { HangmanView } from "../view_types.ts";

const SIZE = { width: 13, height: 8 };
const WOOD = { ink: INK.gold };

const STAGES: readonly Stamp[] = [
  { x: 0, y: 7, rows: ["━━━━━━━━━━━━━"], style: WOOD },
  { x: 2, y: 0, rows: [..."╻┃┃┃┃┃┃┻"], style: WOOD },
  { x: 2, y: 0, rows: ["┏━━━━━━━━", "┃╱"], style: WOOD },
  { x: 9, y: 0, rows: ["┯", "│"], style: WOOD },
  { x: 9, y: 2, rows: ["O"], style: BOLD },
  { x: 9, y: 3, rows: ["│", "│"], style: BOLD },
  { x: 8, y: 3, rows: ["╱"], style: BOLD },
  { x: 10, y: 3, rows: ["╲"], style: BOLD },
  { x: 8, y: 5, rows: ["╱"], style: BOLD },
  { x: 10, y: 5, rows: ["╲"], style: BOLD },
];

export function drawGallows(view: HangmanView): Line[] {
  return paint(STAGES.slice(0, gallowsStage(view)), SIZE);
}
