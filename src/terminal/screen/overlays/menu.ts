import { box, fit, widest, windowStart } from "../../../core/screen/layout.ts";
import type { Hint, Key, Size } from "../../../core/screen/presenter.ts";
import { ACCENT, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { latinKey } from "../../io/layouts.ts";
import { type Overlay, stepped } from "./overlay.ts";

export type MenuItem = {
  readonly key: Key;
  readonly label: string;
  readonly note?: string;
  /** May give an overlay to open next. */
  readonly choose: () => Overlay | void;
};

export class Menu implements Overlay {
  readonly keys: readonly Hint[] = [["↑↓", "move"], ["Enter", "choose"], ["Esc", "back"]];
  readonly #title: string;
  readonly #items: readonly MenuItem[];
  #cursor = 0;

  constructor(title: string, items: readonly MenuItem[]) {
    this.#title = title;
    this.#items = items;
  }

  press(key: Key): Overlay | null {
    if (key === "escape") return null;
    this.#cursor = stepped(this.#cursor, key, this.#items.length);
    const chosen = key === "enter"
      ? this.#items[this.#cursor]
      : this.#items.find((item) => item.key === latinKey(key).toLowerCase());
    return chosen ? chosen.choose() ?? null : this;
  }

  draw({ width, height }: Size): Line[] {
    const labelWidth = widest(this.#items.map(({ label }) => label));
    const rows = this.#items.map(({ key, label, note }, at) => {
      const style = at === this.#cursor ? ACCENT : {};
      const name = fit(line(span(label, style)), labelWidth + 2);
      return line(
        span(at === this.#cursor ? "▸ " : "  ", style),
        span(`${key}  `, QUIET),
        name,
        span(note ?? "", QUIET),
      );
    });
    const first = windowStart(this.#cursor, height - 2, rows.length);
    const shown = rows.length <= height - 4
      ? [[], ...rows, []]
      : rows.slice(first, first + height - 2);
    return box(this.#title, shown, Math.min(width, widest([...rows, ` ${this.#title}`]) + 5));
  }
}

/** The cursor starts on No, so a stray Enter does no harm. Either answer leads `back`. */
export function confirmation(question: string, act: () => void, back: Overlay | null): Menu {
  const answer = (yes: boolean) => (): Overlay | void => {
    if (yes) act();
    return back ?? undefined;
  };
  return new Menu(question, [
    { key: "n", label: "No", choose: answer(false) },
    { key: "y", label: "Yes", choose: answer(true) },
  ]);
}
