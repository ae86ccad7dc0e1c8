import { afterEditing } from "./line_editing.ts";
import { write } from "./output.ts";

export interface Lines {
  /** Null at the end of input. */
  next(): Promise<string | null>;
  /** Stops a terminal from showing what is typed, or lets it again. */
  hide(hidden: boolean): void;
}

export class StdinLines implements Lines {
  readonly #decoder = new TextDecoder();
  #unread = "";
  #ended = false;
  #hidden = false;

  async next(): Promise<string | null> {
    while (!this.#unread.includes("\n") && !this.#ended) await this.#fill();
    if (this.#unread === "") return null;
    const [line] = this.#unread.split("\n", 1);
    this.#unread = this.#unread.slice(line.length + 1);
    return (Deno.stdin.isTerminal() ? afterEditing(line) : line).trim();
  }

  hide(hidden: boolean): void {
    if (hidden === this.#hidden || !Deno.stdin.isTerminal()) return;
    this.#hidden = hidden;
    // With cbreak, Ctrl-C still sends its signal. Windows has no such mode.
    Deno.stdin.setRaw(hidden, { cbreak: Deno.build.os !== "windows" });
  }

  async #fill(): Promise<void> {
    const buffer = new Uint8Array(4096);
    const length = await Deno.stdin.read(buffer).catch(() => null);
    this.#ended = length === null;
    const text = this.#decoder.decode(buffer.subarray(0, length ?? 0), { stream: true });
    this.#unread += this.#hidden ? text.replaceAll("\r", "\n") : text;
    if (this.#hidden && this.#unread.includes("\n")) write("\n");
  }
}
