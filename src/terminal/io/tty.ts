import process from "node:process";
import type { Size } from "../../core/screen/presenter.ts";
import { DONE, refuse, type Result } from "../../core/result.ts";
import type { Line } from "../../core/screen/styled.ts";
import type { Display, DisplayEvents } from "./display.ts";
import { KeyDecoder } from "./key_decoder.ts";
import { copyCode, wantsColour } from "./output.ts";
import { Painter } from "./painter.ts";

// The alternate screen, no cursor, no line wrapping; and the reverse.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const USUAL_SIZE: Size = { width: 80, height: 24 };

/** The real terminal. However the process ends, it is given back as it was found. */
export class Tty implements Display {
  readonly #painter = new Painter(wantsColour());
  readonly #underTaskRunner: boolean;
  #isTaken = false;
  #stopListening = (): void => {};

  constructor(underTaskRunner: boolean) {
    this.#underTaskRunner = underTaskRunner;
  }

  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns && rows ? { width: columns, height: rows } : USUAL_SIZE;
  }

  open(events: DisplayEvents): void {
    const decoder = new KeyDecoder(events.key);
    const feed = (text: string): void => decoder.feed(text);
    const resize = (): void => {
      this.#painter.forget();
      events.resize();
    };
    addEventListener("unload", () => this.#giveBack());
    this.#takeOver();
    process.stdin.setEncoding("utf8").on("data", feed);
    process.stdin.on("end", events.hangUp).on("error", events.hangUp).resume();
    process.stdout.on("resize", resize).on("error", events.hangUp);
    this.#stopListening = () => {
      decoder.stop();
      process.stdin.off("data", feed).pause();
      process.stdout.off("resize", resize);
    };
  }

  show(lines: readonly Line[]): void {
    const bytes = this.#isTaken ? this.#painter.paint(lines, this.size) : "";
    if (bytes) process.stdout.write(bytes);
  }

  copy(text: string): void {
    process.stdout.write(copyCode(text));
  }

  /**
   * A shell takes over only when the process it started stops. `deno task` ignores the request,
   * and forcing it needs the permission to run programs, which Parlor does without.
   */
  suspend(): Result<void> {
    if (Deno.build.os === "windows") return refuse("Windows cannot suspend a program.");
    const mayStopOthers = Deno.permissions.querySync({ name: "run" }).state === "granted";
    if (this.#underTaskRunner && !mayStopOthers) {
      return refuse(
        "deno task cannot be suspended. Every move is saved: quit now, and resume later.",
      );
    }
    this.#giveBack();
    process.kill(mayStopOthers && this.#underTaskRunner ? 0 : process.pid, "SIGSTOP");
    this.#takeOver();
    return DONE;
  }

  close(): void {
    this.#stopListening();
    this.#giveBack();
  }

  #takeOver(): void {
    this.#isTaken = true;
    this.#painter.forget();
    process.stdin.setRawMode(true);
    process.stdout.write(TAKE_OVER);
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    try {
      process.stdout.write(GIVE_BACK);
      process.stdin.setRawMode(false);
    } catch {
      // After a hang-up there is no terminal left to restore.
    }
  }
}
