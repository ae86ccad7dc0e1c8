import { MESSAGES_PER_SECOND } from "../core/limits.ts";
import type { Lines } from "./line_reader.ts";
import { type Seating, Shell } from "./shell.ts";

export type LineOptions = {
  readonly input: Lines;
  /** A host or a spectator stays when input ends. Anyone else is done. */
  readonly staysAfterInput: boolean;
  /** Over a socket, a script's commands are spaced out to stay within the host's limit. */
  readonly paced: boolean;
};

/** Reads one command a line, and finishes each before it reads the next. */
export abstract class LineShell extends Shell {
  readonly #options: LineOptions;

  constructor(seating: Seating, options: LineOptions) {
    super(seating);
    this.#options = options;
  }

  protected abstract refuse(reason: string): void;

  /** Called when the shell starts to wait for a line, and when one has come. */
  protected ready(): void {}
  protected heard(): void {}

  protected get input(): Lines {
    return this.#options.input;
  }

  protected async open(): Promise<void> {
    // Its answer follows the host's whole welcome.
    await this.client.request({ type: "ping" });
    for (let typed = await this.#next(); typed !== null; typed = await this.#next()) {
      if (!typed.startsWith("/")) await this.answer(typed);
      else if (!await this.obey(typed)) this.refuse("There is no such command. /help lists them.");
      if (this.#options.paced) {
        await new Promise((go) => setTimeout(go, 1000 / MESSAGES_PER_SECOND));
      }
    }
    if (!this.#options.staysAfterInput) await this.quit();
  }

  protected close(): void {
    this.input.hide(false);
  }

  async #next(): Promise<string | null> {
    if (this.client.known.closed) return null;
    this.ready();
    const typed = await this.input.next();
    if (typed !== null) this.heard();
    return typed;
  }
}
