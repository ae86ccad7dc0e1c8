import type { TableClient } from "../../client/table_client.ts";
import type { Hint, Key, Press } from "../../core/screen/presenter.ts";
import { isCharacter } from "../io/key_decoder.ts";
import { latinKey } from "../io/layouts.ts";
import type { Playing } from "../shell.ts";
import { racersOf } from "../standing.ts";
import type { Stage } from "./stages/stage.ts";

/** A move that is unanswered for this long is shown as waiting. */
const SLOW_MS = 600;

type Sent = Press<unknown> & { readonly command: string; readonly at: number };

/** One's own side of a match: what is not yet a move, and the moves that are not yet answered. */
export class Board {
  readonly #client: TableClient;
  /** Undefined stands for the game's blank draft. */
  #draft: unknown;
  #sent: readonly Sent[] = [];

  constructor(client: TableClient) {
    this.#client = client;
  }

  get waiting(): readonly Sent[] {
    const isDown = this.#client.known.link === "reconnecting";
    return this.#sent.filter(({ at }) => isDown || Date.now() - at > SLOW_MS);
  }

  /** Tab then turns to the race, and the game's own Tab needs Shift. */
  get #isRacing(): boolean {
    return racersOf(this.#client.known).length > 0;
  }

  reset(): void {
    this.#draft = undefined;
  }

  /** What a key would do. A word game takes letters as they are, and any other by their place. */
  read({ about, screen, scene }: Playing, key: Key): Press<unknown> | null {
    if (key === "tab" && this.#isRacing) return null;
    const typed = about.usesWords ? key : latinKey(key);
    return screen.press(this.#draft ?? screen.blank, key === "shift-tab" ? "tab" : typed, scene);
  }

  /** When a race ends in the middle of a word, the rest of it must not start the next one. */
  swallows({ screen, scene }: Playing, key: Key): boolean {
    const { state } = this.#client.known;
    if (!state?.ending || state.players.length < 2 || this.#draft === undefined) return false;
    const isBegun = screen.press(this.#draft, "escape", { ...scene, canMove: true, over: false });
    if (!isBegun || isCharacter(key)) return isBegun !== null;
    this.reset();
    return key === "enter";
  }

  keep(draft: unknown): void {
    this.#draft = draft;
  }

  /** Whether a move would be made blind, or is a word that was typed again for want of an answer. */
  mustWait({ command, ifRefused }: Press<unknown>): boolean {
    if (command === undefined || this.#sent.length === 0) return false;
    const isRepeat = ifRefused !== undefined && this.#sent.some((each) => each.command === command);
    return isRepeat || this.#client.known.link === "reconnecting";
  }

  async play(command: string, ifRefused?: unknown): Promise<void> {
    const sent = { draft: this.#draft, command, ifRefused, at: Date.now() };
    this.#sent = [...this.#sent, sent];
    const answer = await this.#client.move(command);
    this.#sent = this.#sent.filter((each) => each !== sent);
    if (!answer.ok) this.#draft = ifRefused ?? this.#draft;
  }

  /** A word that is waiting stays in its row, until another is begun. */
  stage({ screen, scene }: Playing): Stage {
    const [held] = this.waiting;
    const draft = held && held.draft === this.#draft ? held.ifRefused ?? held.draft : this.#draft;
    return { name: "board", draw: (size) => screen.draw(draft ?? screen.blank, scene, size) };
  }

  keys({ screen, scene }: Playing): Hint[] {
    const isSolo = this.#client.known.state?.players.length === 1;
    return screen.keys(this.#draft ?? screen.blank, scene)
      .filter(([keys, does]) => keys !== "Esc" && (isSolo || does !== "hint"))
      .map(([keys, does]) => [keys === "Tab" && this.#isRacing ? "Shift-Tab" : keys, does]);
  }
}
