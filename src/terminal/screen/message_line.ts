import { centre, wrap } from "../../core/screen/layout.ts";
import type { HostMessage } from "../../protocol/messages.ts";
import type { Key } from "../../core/screen/presenter.ts";
import {
  ACCENT,
  graphemes,
  INK,
  type Line,
  line,
  span,
  type Style,
  widthOf,
} from "../../core/screen/styled.ts";
import { hintText } from "../explanations.ts";
import { edited, type EditedLine, EMPTY_LINE } from "../io/line_editing.ts";

const MOST_LINES = 4;
const WARNING: Style = { ink: INK.red, bold: true };
const ADVICE: Style = { ink: INK.blue, bold: true };

/** The line above the keys: the latest remark, or what is being typed after a slash. */
export class MessageLine {
  #remark: { text: string; style: Style } | null = null;
  #typed: EditedLine | null = null;
  #prompt = "";

  /** Null unless a line is being typed. */
  get typed(): string | null {
    return this.#typed && this.#typed.before + this.#typed.after;
  }

  warn(text: string): void {
    this.#remark = { text, style: WARNING };
  }

  inform(text: string): void {
    this.#remark = text ? { text, style: ADVICE } : null;
  }

  hear(message: HostMessage): void {
    if (message.type === "refused") this.warn(message.reason);
    if (message.type === "notice") this.inform(message.text);
    if (message.type === "hint") this.inform(hintText(message));
  }

  clear(): void {
    this.#remark = null;
  }

  startTyping(prompt: string): void {
    this.#prompt = ` ${prompt} `;
    this.#typed = EMPTY_LINE;
  }

  /** Gives null while the line is open, and then its text, which is empty if it was cancelled. */
  type(key: Key): string | null {
    const typed = this.typed ?? "";
    // Erasing too far leaves it open, or what is typed next would be played as moves.
    const closes = key === "enter" || key === "escape";
    this.#typed = closes ? null : edited(this.#typed ?? EMPTY_LINE, key);
    if (!closes) return null;
    return key === "enter" ? typed.trim() : "";
  }

  /** `standing` is shown when there is nothing newer to say. */
  draw(width: number, standing: string): Line[] {
    if (this.#typed !== null) {
      const [under = " ", ...rest] = graphemes(this.#typed.after);
      const before = tail(this.#typed.before, width - widthOf(this.#prompt) - 3);
      const cursor = span(under, { inverse: true });
      return [line(span(this.#prompt, ACCENT), before, cursor, rest.join(""))];
    }
    const { text, style } = this.#remark ?? { text: standing, style: ACCENT };
    return wrap(text, width - 2, style).slice(0, MOST_LINES).map((each) => centre(each, width));
  }
}

function tail(text: string, width: number): string {
  let used = 0;
  const fitting = graphemes(text).reverse().filter((one) => (used += widthOf(one)) <= width);
  return fitting.reverse().join("");
}
