import { box, widest } from "../../../core/screen/layout.ts";
import type { Hint, Key, Size } from "../../../core/screen/presenter.ts";
import { type Line, widthOf } from "../../../core/screen/styled.ts";
import { latinKey } from "../../io/layouts.ts";
import type { Overlay } from "./overlay.ts";

const WIDEST = 96;
const SCROLL: Readonly<Record<Key, number>> = {
  up: -1,
  down: 1,
  pageup: -12,
  pagedown: 12,
  " ": 12,
};

/** A page to read, which scrolls if it must. */
export class Pager implements Overlay {
  readonly #title: string;
  readonly #lines: (width: number) => readonly Line[];
  #top = 0;
  #hidden = 0;

  constructor(title: string, lines: (width: number) => readonly Line[]) {
    this.#title = title;
    this.#lines = lines;
  }

  get keys(): Hint[] {
    const more: Hint = ["↑↓", this.#top < this.#hidden ? "scroll for more" : "scroll"];
    return [...this.#hidden > 0 ? [more] : [], ["Esc", "back"]];
  }

  press(key: Key): Overlay | null {
    this.#top = Math.max(0, Math.min(this.#hidden, this.#top + (SCROLL[key] ?? 0)));
    return ["escape", "enter", "q", "?"].includes(latinKey(key)) ? null : this;
  }

  draw({ width, height }: Size): Line[] {
    const lines = this.#lines(Math.min(width, WIDEST) - 4);
    this.#hidden = Math.max(0, lines.length - (height - 2));
    const inner = Math.max(widest(lines), widthOf(this.#title) + 2);
    const shown = lines.slice(this.#top, this.#top + height - 2);
    return box(this.#title, shown, Math.min(width, inner + 4));
  }
}
