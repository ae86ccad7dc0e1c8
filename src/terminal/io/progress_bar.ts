import { percent } from "../../core/text/wording.ts";
import { Throttle } from "../../core/throttle.ts";

const CELLS = 30;
const LOGGED_LINES = { perSecond: 1 / 10, burst: 1 };

/**
 * A bar on standard error. A terminal redraws it. In a pipe or a log it only grows, with no control
 * characters, and open-ended work prints whole lines, since a pipe's reader may show nothing less.
 */
export class ProgressBar implements Disposable {
  readonly #label: string;
  readonly #isOpenEnded: boolean;
  readonly #redraws = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";
  readonly #startedAt = performance.now();
  readonly #lines = new Throttle(LOGGED_LINES);
  #drawn = "";

  constructor(label: string, { isOpenEnded }: { isOpenEnded: boolean }) {
    this.#label = label;
    this.#isOpenEnded = isOpenEnded;
    this.show(0);
  }

  /** `share` runs from 0 to 1, and never falls. */
  show(share: number): void {
    const now = performance.now();
    const done = "■".repeat(Math.floor(share * CELLS));
    const bar = `${done.padEnd(CELLS, "·")} ${percent(Math.floor(share * 100) / 100)}`;
    // The bar of open-ended work can stand still for minutes, so a clock shows that it is alive.
    const seconds = Math.floor((now - this.#startedAt) / 1000);
    const text = `${this.#label} ${bar}${this.#isOpenEnded ? `  ${seconds} s, Ctrl-C stops` : ""}`;
    if (text === this.#drawn) return;
    if (this.#redraws) this.#draw(text, `\r${text}`);
    else if (!this.#isOpenEnded) this.#growTo(share === 1 ? text : `${this.#label} ${done}`);
    else if (share === 1 || this.#lines.take(now)) this.#draw(text, `${text}\n`);
  }

  [Symbol.dispose](): void {
    if (this.#redraws) writeError("\r\x1b[K");
    else if (!this.#isOpenEnded) writeError("\n");
  }

  #growTo(text: string): void {
    this.#draw(text, text.slice(this.#drawn.length));
  }

  #draw(text: string, output: string): void {
    this.#drawn = text;
    writeError(output);
  }
}

function writeError(text: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}
