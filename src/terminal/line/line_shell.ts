import { MESSAGES_PER_SECOND } from "../../protocol/limits.ts";
import { atMost } from "../at_most.ts";
import type { Lines } from "../io/line_reader.ts";
import { type Seating, Shell } from "../shell.ts";
import { parseCommand } from "../typed_commands.ts";

/** At the end of input, how long a held move waits for the link to come back. */
const LAST_CHANCE_MS = 10_000;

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

  /** Called when the shell starts to wait for a line, and when one has come. */
  protected ready(): void {}
  protected heard(): void {}

  protected get input(): Lines {
    return this.#options.input;
  }

  protected async open(): Promise<void> {
    // Its answer follows the host's whole welcome.
    await this.#whileLinked(this.client.request({ type: "ping" }));
    let lastLine = Promise.resolve();
    for (let typed = await this.#next(); typed !== null; typed = await this.#next()) {
      lastLine = this.#carryOut(typed);
      await this.#whileLinked(lastLine);
    }
    if (this.#options.staysAfterInput) return;
    await atMost(LAST_CHANCE_MS, lastLine);
    await this.quit();
  }

  protected close(): void {
    this.input.hide(false);
  }

  async #carryOut(typed: string): Promise<void> {
    const order = parseCommand(typed, this.client.known);
    if (order) await this.obey(order);
    else if (typed.startsWith("/")) this.refuse("There is no such command. /help lists them.");
    else await this.answer(typed);
    if (this.#options.paced) await new Promise((go) => setTimeout(go, 1000 / MESSAGES_PER_SECOND));
  }

  /** While the link is down, lines are read on and held, so that /quit is heard. */
  async #whileLinked(work: Promise<unknown>): Promise<void> {
    const lost = Promise.withResolvers<void>();
    const look = (): unknown => this.client.known.link === "reconnecting" && lost.resolve();
    look();
    const stopListening = this.client.listen(look);
    await Promise.race([work, lost.promise]).finally(stopListening);
  }

  async #next(): Promise<string | null> {
    if (this.client.known.closed) return null;
    this.ready();
    const typed = await this.input.next();
    if (typed !== null) this.heard();
    return typed;
  }
}
