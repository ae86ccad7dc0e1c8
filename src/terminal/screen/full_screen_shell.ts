import type { ClientState } from "../../client/client_state.ts";
import type { Hint, Key, Press, Size } from "../../core/screen/presenter.ts";
import type { Line } from "../../core/screen/styled.ts";
import { capitalized } from "../../core/text/wording.ts";
import { LONELY_AFTER_MS } from "../../protocol/limits.ts";
import type { HostMessage } from "../../protocol/messages.ts";
import { atMost } from "../at_most.ts";
import { Dialogue } from "../dialogue.ts";
import { explanation } from "../explanations.ts";
import type { Display } from "../io/display.ts";
import { type Seating, Shell } from "../shell.ts";
import { type LocalCommand, parseCommand } from "../typed_commands.ts";
import { drawFrame } from "./frame.ts";
import { idleKeys } from "./idle_keys.ts";
import { drawLobby } from "./lobby.ts";
import { MessageLine } from "./message_line.ts";
import type { Overlay } from "./overlays/overlay.ts";
import { commandsPage, helpPage, reportPage, textPage } from "./overlays/pages.ts";
import { type Desk, gameMenu, tableMenu } from "./overlays/table_menu.ts";

const TICK_MS = 250;

/** Waits for the host's answer, but not so long that a lost link would freeze the keys. */
function briefly(answer: Promise<unknown>): Promise<void> {
  return atMost(TICK_MS, answer);
}

/** Says what Enter will do, so that a remark is never run as a command by surprise. */
function typingKeys(typed: string, inCompany: boolean): Hint[] {
  const does = parseCommand(`/${typed}`) ? "run the command" : inCompany ? "say it" : "play it";
  const ways: Hint[] = inCompany ? [["say TEXT", "chat"], ["play MOVE", "move"]] : [];
  return [["Enter", does], ...ways, ["help", "commands"], ["Esc", "cancel"]];
}

export class FullScreenShell extends Shell {
  readonly #display: Display;
  readonly #message = new MessageLine();
  readonly #dialogue = new Dialogue();
  readonly #openedAt = Date.now();
  #overlay: Overlay | null = null;
  /** Undefined stands for the game's blank draft. */
  #draft: unknown;
  /** Keys wait here for the answer to a move, so each is read against the view it follows. */
  #keyQueue = Promise.resolve();
  #ticker: ReturnType<typeof setInterval> | undefined;

  constructor(seating: Seating, display: Display) {
    super(seating);
    this.#display = display;
  }

  protected async open(): Promise<void> {
    const draw = (): void => this.#draw();
    this.#display.open({
      key: (key) => this.#enqueue(key),
      resize: draw,
      hangUp: () => this.quit(),
    });
    this.#ticker = setInterval(draw, TICK_MS);
    await this.client.request({ type: "games" });
  }

  protected close(): void {
    clearInterval(this.#ticker);
    this.#display.close();
  }

  protected show(message: HostMessage | null, { state }: ClientState): void {
    if (message) this.#message.hear(message);
    if (message?.type === "report") this.#overlay = reportPage(message);
    if (message?.type === "state" && message.status !== state?.status) this.#message.clear();
    if (message?.type === "state" && message.match !== state?.match) {
      this.#draft = undefined;
      this.#overlay = null;
    }
    this.#draw();
  }

  protected async answer(typed: string): Promise<void> {
    const reading = this.#dialogue.read(this.playing, typed);
    if ("command" in reading) await this.client.move(reading.command);
    else if ("ask" in reading) this.#message.startTyping(reading.ask);
    else if (reading.say.length === 1) this.#message.inform(reading.say[0]);
    else this.#overlay = textPage(capitalized(typed), reading.say);
    this.#draw();
  }

  protected explain(topic: Exclude<LocalCommand, "quit">): void {
    const { known } = this.client;
    this.#overlay = topic === "help"
      ? commandsPage(known, this.playing)
      : textPage(capitalized(topic), explanation(topic, known, this.playing));
  }

  #enqueue(key: Key): void {
    if (key === "ctrl-c" || key === "ctrl-d") return void this.quit();
    this.#keyQueue = this.#keyQueue.then(() => this.#press(key)).then(() => this.#draw());
  }

  async #press(key: Key): Promise<void> {
    this.#message.clear();
    if (key === "ctrl-z") {
      const suspended = this.#display.suspend();
      if (!suspended.ok) this.#message.warn(suspended.reason);
    } else if (this.#message.typed !== null) await briefly(this.#type(key));
    else if (this.#overlay) this.#overlay = this.#overlay.press(key) ?? null;
    else if (key === "/") this.#message.startTyping("/");
    else if (key === "?") this.#overlay = helpPage(this.playing);
    else await this.#pressOnStage(key);
  }

  async #pressOnStage(key: Key): Promise<void> {
    const { playing, client } = this;
    const idle = idleKeys(client.known).find((each) => each.key === key)?.does;
    if (idle === "share") return this.explain(idle);
    if (idle === "games") return void (this.#overlay = gameMenu(this.#desk()));
    if (idle) return await briefly(client.request(idle));
    const press = playing?.screen.press(
      this.#draft ?? playing.screen.blank,
      key,
      playing.scene,
    );
    if (press) await briefly(this.#follow(press));
    else if (key === "escape") this.#overlay = tableMenu(this.#desk());
  }

  async #follow({ draft, notice, command, ifRefused }: Press<unknown>): Promise<void> {
    this.#draft = draft;
    if (notice) this.#message.inform(notice);
    if (command === undefined || await this.obey(command)) return;
    if (!(await this.client.move(command)).ok) this.#draft = ifRefused ?? this.#draft;
  }

  /** What is not a command is chat in company, and a move when alone. */
  async #type(key: Key): Promise<void> {
    const typed = this.#message.type(key);
    if (typed === null) return;
    if (typed === "") return this.#dialogue.drop();
    if (this.#dialogue.question) return await this.answer(typed);
    if (await this.obey(`/${typed}`)) return;
    if (this.client.known.you?.invitation) await this.client.request({ type: "chat", text: typed });
    else await this.answer(typed);
  }

  #desk(): Desk {
    return {
      known: this.client.known,
      hostNotes: this.seating.hostNotes,
      obey: (typed) => queueMicrotask(() => this.obey(typed)),
      submit: async (request) => {
        if ((await this.client.request(request)).ok) this.#overlay = null;
      },
    };
  }

  #draw(): void {
    const { known } = this.client;
    const { size } = this.#display;
    const verdict = this.#overlay ? "" : known.state?.ending?.verdict ?? "";
    const frame = {
      known,
      title: this.seating.presenters.about(known.state?.game ?? "")?.title ?? "",
      stage: (room: Size) => this.#overlay?.draw(room) ?? this.#stage(room),
      covered: this.#overlay !== null,
      message: this.#message.draw(size.width, verdict),
      keys: () => this.#keys(),
    };
    this.#display.show(drawFrame(frame, size, Date.now()));
  }

  #stage(size: Size): Line[] {
    const { playing, client: { known }, seating: { hostNotes } } = this;
    if (playing) {
      return playing.screen.draw(
        this.#draft ?? playing.screen.blank,
        playing.scene,
        size,
      );
    }
    const alone = (known.table?.players.length ?? 0) + (known.table?.spectators ?? 0) <= 1;
    const lonely = hostNotes !== null && alone && Date.now() - this.#openedAt > LONELY_AFTER_MS;
    return drawLobby(known, hostNotes, lonely, size);
  }

  #keys(): readonly Hint[] {
    const { playing, client: { known } } = this;
    if (this.#dialogue.question) return [["Enter", "answer"], ["Esc", "cancel"]];
    if (this.#message.typed !== null) {
      return typingKeys(this.#message.typed, !!known.you?.invitation);
    }
    if (this.#overlay) return this.#overlay.keys;
    const draft = this.#draft ?? playing?.screen.blank;
    const cancels = playing?.screen.press(draft, "escape", playing.scene);
    return [
      ...idleKeys(known).map(({ key, label }): Hint => [key === "enter" ? "Enter" : key, label]),
      ...playing?.screen.keys(draft, playing.scene).filter(([keys]) => keys !== "Esc") ?? [],
      ["/", known.you?.invitation ? "chat" : "command"],
      ["?", "help"],
      ["Esc", cancels ? "back" : "menu"],
    ];
  }
}
