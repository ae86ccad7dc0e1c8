// Dragging letters from the rack into the row, between cells, and out again.
import { useRef, useState } from "preact/hooks";
import type { Draft } from "./use_draft.ts";

/** `from` is the cell that the letter was lifted from, or -1 for the rack. */
type Held = {
  readonly letter: string;
  readonly from: number;
  readonly x: number;
  readonly y: number;
};
type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
>;

/** A press that moves less than this is a tap. */
const SLOP_PX = 6;
/** From a cell's middle, in widths. */
const REACH = 0.57;

export function useDrag(draft: Draft): { ghost: Held | null; handlers: Handlers } {
  const pressed = useRef<Held | null>(null);
  const [ghost, setGhost] = useState<Held | null>(null);
  const movedTo = ({ clientX: x, clientY: y }: PointerEvent): Held | null => {
    const held = pressed.current;
    return held && Math.hypot(x - held.x, y - held.y) > SLOP_PX ? { ...held, x, y } : null;
  };
  const release = (): void => setGhost(pressed.current = null);
  const handlers: Handlers = {
    onPointerDown: (event) => pressed.current = pickedUp(event),
    onPointerMove(event) {
      const moved = movedTo(event);
      // Only a real drag is captured, so that a tap still clicks its key.
      if (moved && event.currentTarget instanceof Element) {
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      setGhost(moved);
    },
    onPointerUp(event) {
      const moved = movedTo(event);
      if (moved) draft.set(dropped(draft.cells, moved));
      release();
    },
    onPointerCancel: release,
  };
  return { ghost, handlers };
}

function pickedUp({ target, clientX: x, clientY: y }: PointerEvent): Held | null {
  const { letter, cell = -1 } = target instanceof HTMLElement ? target.dataset : {} as DOMStringMap;
  return letter ? { letter, from: Number(cell), x, y } : null;
}

/** Between cells, the two letters swap. Dropped anywhere else, a letter leaves the row. */
function dropped(cells: readonly string[], { letter, from, x, y }: Held): string[] {
  const to = cellAt(x, y);
  return cells.map((old, at) => at === to ? letter : at === from ? cells[to] ?? "" : old);
}

/** Each cell reaches a little past its edges, so that a gap between two belongs to one. */
function cellAt(x: number, y: number): number {
  return [...document.querySelectorAll("[data-cell]")].findIndex((cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    return Math.max(Math.abs(x - left - width / 2), Math.abs(y - top - height / 2)) <=
      width * REACH;
  });
}
