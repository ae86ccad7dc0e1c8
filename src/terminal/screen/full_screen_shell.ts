import type { ClientState } from "../../client/client_state.ts";
import type { Key, Press } from "../../core/screen/presenter.ts";
import { capitalized } from "../../core/text/wording.ts";
import type { HostMessage, StateMessage } from "../../protocol/messages.ts";
import { atMost } from "../at_most.ts";
import { Dialogue } from "../dialogue.ts";
import { COPIED } from "../explanations.ts";
import type { Display } from "../io/display.ts";
import { isCharacter } from "../io/key_decoder.ts";
import { latinKey } from "../io/layouts.ts";
import { remark } from "../io/output.ts";
import { Pacer } from "../io/pacer.ts";
import { questionBefore } from "../questions.ts";
import { type Playing, type Seating, Shell } from "../shell.ts";
import { type Order, parseCommand, type Topic } from "../typed_commands.ts";
import { Board } from "./board.ts";
import { MessageLine } from "./message_line.ts";
import { confirmation } from "./overlays/menu.ts";
import type { Overlay } from "./overlays/overlay.ts";
import { helpPage, reportPage, textPage, topicPage } from "./overlays/pages.ts";
import { gameMenu, tableMenu } from "./overlays/table_menu.ts";
import { drawPicture } from "./picture.ts";
import { type Stage, stagesFor } from "./stages/stage.ts";
import { StrayKeys } from "./stray_keys.ts";
import { tableKeys } from "./table_keys.ts";

const TICK_MS = 250;
/** A key waits for the host's answer, but not so long that a lost link would freeze the rest. */
const ANSWER_MS = 250;
const TOO_LATE = "The race ended before that move was made.";

function unusedKeyText(key: Key, playing: Playing | null): string {
  if (!playing?.scene.canMove || !(isCharacter(key) || key === "center")) return "";
  if (playing.about.usesWords && /\p{L}/u.test(key) && isCharacter(key)) {
    return `${key} is not a letter of this match. Check your keyboard's layout.`;
  }
  return "That key does nothing here. ? lists the keys.";
}

export class FullScreenShell extends Shell {
  readonly #display: Display;
  readonly #board: Board;
  readonly #strays: StrayKeys;
  readonly #message = new MessageLine();
  readonly #dialogue = new Dialogue();
  readonly #drawing = new Pacer(() => this.#draw());
  readonly #openedAt = Date.now();
  #overlay: Overlay | null = null;
  /** Whether Tab has turned to the other stage. */
  #isTurned = false;
  /** Keys wait here for the answer to a move, so each is read against the view it follows. */
  #keyQueue = Promise.resolve();
  #ticker: ReturnType<typeof setInterval> | undefined;
  /** What would be wiped with the screen before anyone could read it. */
  #lastWords = "";

  constructor(
    seating: Seating,
    display: Display,
    readonly notes: readonly string[] = [],
    now: () => number = () => performance.now(),
  ) {
    super(seating);
    this.#display = display;
    this.#board = new Board(seating.client);
    this.#strays = new StrayKeys(now);
  }

  protected async open(): Promise<void> {
    const draw = (): void => this.#drawing.request();
    const key = (key: Key): void => {
      if (key === "ctrl-c") this.quit();
      else this.#keyQueue = this.#keyQueue.then(() => this.#press(key)).then(draw);
    };
    this.#display.open({ key, resize: draw, hangUp: () => this.quit() });
    this.#ticker = setInterval(draw, TICK_MS);
    await this.client.request({ type: "games" });
    if (this.notes.length > 0) this.#message.inform(this.notes.join(" "));
  }

  protected close(): void {
    clearInterval(this.#ticker);
    this.#drawing.stop();
    this.#display.close();
    if (this.#lastWords) remark(this.#lastWords);
  }

  protected show(message: HostMessage | null, { state, you }: ClientState): void {
    if (message) this.#message.hear(message);
    // A refused hello is reported by whoever dialled.
    this.#lastWords = you && message?.type === "refused" && !message.id ? message.reason : "";
    if (message?.type === "report") this.#overlay = reportPage(message);
    if (message?.type === "state") this.#keepUp(message, state);
    this.#drawing.request();
  }

  #keepUp({ status, match }: StateMessage, before: StateMessage | null): void {
    if (status === "over" && before?.status === "playing") this.#strays.expect();
    if (status !== before?.status) {
      this.#message.clear();
      this.#isTurned = false;
    }
    if (match !== before?.match) {
      this.#board.reset();
      this.#overlay = null;
      this.#isTurned = false;
    }
  }

  protected async answer(typed: string): Promise<void> {
    const reading = this.#dialogue.read(this.playing, typed);
    if ("command" in reading) await this.#board.play(reading.command);
    else if ("ask" in reading) this.#message.startTyping(reading.ask);
    else if (reading.say.length === 1) this.#message.inform(reading.say[0]);
    else this.#overlay = textPage(capitalized(typed), reading.say);
  }

  protected refuse(reason: string): void {
    this.#message.warn(reason);
  }

  protected explain(topic: Topic): void {
    const { known } = this.client;
    this.#overlay = topicPage(topic, known, this.playing);
    if (topic !== "share" || !known.state?.ending?.share) return;
    this.#display.copy(known.state.ending.share);
    this.#message.inform(COPIED);
  }

  async #press(key: Key): Promise<void> {
    this.#message.clear();
    if (key === "ctrl-d" && !this.#message.typed) await this.quit();
    else if (key === "ctrl-z") {
      const suspended = this.#display.suspend();
      if (!suspended.ok) this.#message.warn(suspended.reason);
    } else if (this.#message.typed !== null) await atMost(ANSWER_MS, this.#type(key));
    else if (this.#overlay) this.#overlay = this.#overlay.press(key) ?? null;
    else if (key === "/") this.#message.startTyping("/");
    else if (key === "?") this.#overlay = helpPage(this.client.known, this.playing);
    else await atMost(ANSWER_MS, this.#pressOnStage(key));
  }

  async #pressOnStage(key: Key): Promise<void> {
    const { client: { known }, seating: { hostNotes } } = this;
    // A menu closes as it gives its order, and must not close what the order opens.
    const obey = (order: Order): void => queueMicrotask(() => this.#order(order, false));
    const isStray = this.#strays.isStray() && !key.startsWith("ctrl-");
    const does = !isStray && tableKeys(known).find((each) => each.key === latinKey(key))?.does;
    const playing = this.#stages()[0].name === "board" ? this.playing : null;
    const press = playing && this.#board.read(playing, key);
    if (this.playing && this.#board.swallows(this.playing, key)) this.#message.inform(TOO_LATE);
    else if (does === "games") this.#overlay = gameMenu({ known, hostNotes, obey });
    else if (does) await this.#order(does, false);
    else if (press) await this.#follow(press);
    else if (key === "tab") this.#isTurned = !this.#isTurned;
    else if (key === "escape") this.#overlay = tableMenu({ known, hostNotes, obey });
    else this.#message.inform(unusedKeyText(key, playing));
  }

  async #follow(press: Press<unknown>): Promise<void> {
    const { draft, notice, command, ifRefused } = press;
    if (this.#board.mustWait(press)) {
      return this.refuse("Your last move is still waiting to be sent.");
    }
    this.#board.keep(draft);
    if (notice) this.#message.inform(notice);
    if (command === undefined) return;
    const order = parseCommand(command, this.client.known);
    await (order ? this.#order(order, false) : this.#board.play(command, ifRefused));
  }

  /** What is not a command is chat in company, and a move when alone. */
  async #type(key: Key): Promise<void> {
    const { known } = this.client;
    const typed = this.#message.type(key);
    if (typed === null) return;
    if (typed === "") return this.#dialogue.drop();
    const order = this.#dialogue.question ? null : parseCommand(`/${typed}`, known);
    if (order) await this.#order(order, true);
    else if (this.#dialogue.question || !known.you?.invitation) await this.answer(typed);
    else await this.client.request({ type: "chat", text: typed });
  }

  async #order(order: Order, isTyped: boolean): Promise<void> {
    const form = this.#overlay;
    const act = async (): Promise<void> => {
      if ((await this.obey(order)).ok && this.#overlay === form) this.#overlay = null;
      this.#drawing.request();
    };
    const question = questionBefore(order, this.client.known, isTyped);
    if (question) this.#overlay = confirmation(question, act, form);
    else await act();
  }

  #stages(): Stage[] {
    const { playing, seating } = this;
    const board = playing && this.#board.stage(playing);
    const stages = stagesFor({ seating, board, openedAt: this.#openedAt, now: Date.now() });
    return this.#isTurned ? stages.toReversed() : stages;
  }

  #draw(): void {
    const moment = {
      seating: this.seating,
      playing: this.playing,
      stages: this.#stages(),
      board: this.#board,
      overlay: this.#overlay,
      message: this.#message,
      isAsking: this.#dialogue.question !== null,
    };
    this.#display.show(drawPicture(moment, this.#display.size));
  }
}
