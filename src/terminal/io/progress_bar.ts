import { percent } from "../../core/text/wording.ts";

const CELLS = 30;

/** A bar on standard error. In a pipe or a log it only grows, with no control characters. */
export class ProgressBar implements Disposable {
  readonly #label: string;
  readonly #redraws = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";
  #drawn = "";

  constructor(label: string) {
    this.#label = label;
    this.show(0);
  }

  /** `share` runs from 0 to 1, and never falls. The note is for a terminal, and never shrinks. */
  show(share: number, note = ""): void {
    const done = "■".repeat(Math.floor(share * CELLS));
    const rest = this.#redraws || share === 1
      ? `${"·".repeat(CELLS - done.length)} ${percent(Math.floor(share * 100) / 100)}`
      : "";
    const text = `${this.#label} ${done}${rest}${this.#redraws ? note : ""}`;
    if (text === this.#drawn) return;
    writeError(this.#redraws ? `\r${text}` : text.slice(this.#drawn.length));
    this.#drawn = text;
  }

  [Symbol.dispose](): void {
    writeError(this.#redraws ? "\r\x1b[K" : "\n");
  }
}

function writeError(text: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}
