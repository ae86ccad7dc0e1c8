import type { Key } from "../../core/screen/presenter.ts";

/** A lone ESC byte is the Escape key if nothing follows it this soon. */
const ESCAPE_WAIT_MS = 40;
const ESC = "\x1b";

// These describe what follows an ESC byte.
const SEQUENCE = /^(\[\[[A-E]|\[[0-?]*[ -/]*[@-Z\\-~]|O[ -~])/;
const UNFINISHED_SEQUENCE = /^(\[\[|\[[0-?]*[ -/]*|O)$/;
const LATE_SEQUENCE = /^(\[|O[A-DFH]$)/;

const BY_LETTER: Readonly<Record<string, Key>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "center",
  H: "home",
  F: "end",
  M: "enter",
};
const BY_NUMBER: Readonly<Record<string, Key>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
const BY_BYTE: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};

/** Turns a terminal's bytes into keys, however they are split or batched. */
export class KeyDecoder {
  readonly #emit: (key: Key) => void;
  #pending = "";
  #justEscaped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(emit: (key: Key) => void) {
    this.#emit = emit;
  }

  feed(text: string): void {
    clearTimeout(this.#timer);
    // On a slow link the rest of an arrow key can come after its ESC was taken for Escape.
    const lateStart = this.#justEscaped && LATE_SEQUENCE.test(text) ? ESC : "";
    this.#justEscaped = false;
    this.#pending += lateStart + text.replaceAll("\r\n", "\r");
    for (let length = this.#nextLength(); length > 0; length = this.#nextLength()) {
      const key = keyFor(this.#pending.slice(0, length));
      this.#pending = this.#pending.slice(length);
      if (key) this.#emit(key);
    }
    if (this.#pending === ESC) this.#timer = setTimeout(() => this.#escape(), ESCAPE_WAIT_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** 0 while more bytes are needed. */
  #nextLength(): number {
    const [first = ""] = this.#pending;
    if (first !== ESC) return first.length;
    const rest = this.#pending.slice(1);
    if (rest === "" || UNFINISHED_SEQUENCE.test(rest)) return 0;
    return 1 + (SEQUENCE.exec(rest)?.[0].length ?? 0);
  }

  #escape(): void {
    this.#pending = "";
    this.#justEscaped = true;
    this.#emit("escape");
  }
}

function keyFor(bytes: string): Key | undefined {
  if (bytes === ESC) return "escape";
  if (bytes.startsWith(ESC + "[[")) return undefined;
  if (bytes.startsWith(ESC)) {
    return bytes.endsWith("~") ? BY_NUMBER[parseInt(bytes.slice(2))] : BY_LETTER[bytes.slice(-1)];
  }
  const code = bytes.charCodeAt(0);
  return BY_BYTE[bytes] ?? (code < 32 ? `ctrl-${String.fromCharCode(96 + code)}` : bytes);
}

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}
