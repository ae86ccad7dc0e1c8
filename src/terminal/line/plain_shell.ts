import { type ClientState, isDaily } from "../../client/client_state.ts";
import type { HostMessage } from "../../protocol/messages.ts";
import { DONE, type Result } from "../../core/result.ts";
import type { Prompt } from "../../core/screen/presenter.ts";
import { Dialogue } from "../dialogue.ts";
import { explanation, heldText } from "../explanations.ts";
import { LineShell } from "./line_shell.ts";
import { changesOwnBoard, narrate } from "./narration.ts";
import { harmless, printAll, write } from "../io/output.ts";
import { questionBefore } from "../questions.ts";
import type { Order, Topic } from "../typed_commands.ts";

/** Line mode: sentences out and lines in, for screen readers and pipes. */
export class PlainShell extends LineShell {
  readonly #dialogue = new Dialogue();
  readonly #unanswered: string[] = [];
  #doubted: { order: Order; question: string } | null = null;
  #isWaiting = false;
  #isMidLine = false;

  protected show(message: HostMessage | null, before: ClientState): void {
    if (message?.type === "state" && changesOwnBoard(message, before.state)) this.#dialogue.drop();
    const { client, playing, seating: { presenters: { abouts } } } = this;
    const lines = narrate(message, { before, now: client.known, playing, abouts });
    if (message === null && this.#unanswered.length > 0) lines.push(heldText(this.#unanswered));
    if (lines.length === 0) return;
    this.#say(lines);
    if (this.#isWaiting) this.ready();
  }

  /** A person is asked before the day's one try is lost. A script is not. */
  protected override obey(order: Order): Promise<Result<void>> {
    const { known } = this.client;
    const question = isDaily(known) && Deno.stdin.isTerminal() &&
      questionBefore(order, known, true);
    this.#doubted = question ? { order, question } : null;
    return question ? Promise.resolve(DONE) : super.obey(order);
  }

  protected async answer(typed: string): Promise<void> {
    const order = this.#doubted?.order;
    this.#doubted = null;
    if (!order) await this.#play(typed);
    else if (/^y(es)?$/i.test(typed)) await super.obey(order);
  }

  async #play(typed: string): Promise<void> {
    if (!typed) return this.#dialogue.drop();
    const reading = this.#dialogue.read(this.playing, typed);
    if ("say" in reading) this.#say(reading.say);
    if (!("command" in reading)) return;
    if (this.client.known.link === "reconnecting") this.#say([heldText([reading.command])]);
    this.#unanswered.push(reading.command);
    await this.client.move(reading.command);
    this.#unanswered.shift();
  }

  protected refuse(reason: string): void {
    this.#say([reason]);
  }

  protected explain(topic: Topic): void {
    this.#say(explanation(topic, this.client.known, this.playing));
  }

  protected override ready(): void {
    const prompt = this.#prompt();
    this.#isWaiting = true;
    this.input.hide(prompt?.secret ?? false);
    this.#isMidLine = prompt !== null && Deno.stdin.isTerminal();
    if (prompt) write(harmless(prompt.text) + (this.#isMidLine ? " " : "\n"));
  }

  protected override heard(): void {
    this.#isWaiting = this.#isMidLine = false;
  }

  protected override close(): void {
    this.#say([]);
    super.close();
  }

  #prompt(): Prompt | null {
    const { playing, client: { known } } = this;
    if (this.#doubted) return { text: `${this.#doubted.question} (y/n)` };
    if (this.#dialogue.question) return { text: this.#dialogue.question };
    const { you, state, table } = known;
    if (table?.paused) return you?.owner ? { text: "Type /continue to go on:" } : null;
    if (playing?.scene.canMove) return playing.narrator.prompt(playing.scene);
    // The next round of a series starts by itself.
    const goesOn = state?.status === "playing" || table?.series?.playing;
    if (!you?.owner || goesOn) return null;
    return { text: playing ? "Type /again to play again, or /quit:" : "Type /start to begin:" };
  }

  #say(lines: readonly string[]): void {
    printAll(this.#isMidLine ? ["", ...lines] : lines);
    this.#isMidLine = false;
  }
}
