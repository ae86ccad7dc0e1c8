// deno-lint-ignore-file no-control-regex
import type { Key } from "../../core/screen/presenter.ts";

/** A lone ESC byte is the Escape key if nothing follows it this soon. */
const ESCAPE_WAIT_MS = 40;
/** After this, what began like a sequence was only Alt with "[" or "O". */
const SEQUENCE_WAIT_MS = 1000;
const ESC = "\x1b";

// These describe what follows an ESC byte. Some terminals put a second ESC first, for Alt.
const SEQUENCE = /^\x1b?(\[\[[A-E]|\[[0-?]*(\$(?!y)|[ -/]*[@-Z\\-~])|O\d*[:-~])/;
const UNFINISHED_SEQUENCE = /^\x1b?(\[\[|\[[0-?]*[ -#%-/]*|O\d*)?$/;
const LATE_SEQUENCE = /^(\[|O[A-DFH]$)/;
/** A terminal's answer to some other program's question. */
const REPORT = /^[\]P_^][^\x07\x1b]*(\x07|\x1b\\)/;
const WITH_ALT = /^[^\x1b\x03]/u;
const COMBINING = /^\p{M}$/u;

const BY_LETTER: Readonly<Record<string, Key>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "center",
  G: "center",
  H: "home",
  F: "end",
  Z: "shift-tab",
};
const BY_NUMBER: Readonly<Record<string, Key>> = {
  "1~": "home",
  "3~": "delete",
  "4~": "end",
  "5~": "pageup",
  "6~": "pagedown",
  "7~": "home",
  "8~": "end",
  "27u": "escape",
  "57427u": "center",
  "57427~": "center",
};
const BY_BYTE: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};
/** With Alt or Ctrl, these keys work on whole words. */
const BY_WORD: Readonly<Record<Key, Key>> = { left: "alt-b", right: "alt-f", delete: "alt-d" };

/** Turns a terminal's bytes into keys, however they are split or batched. */
export class KeyDecoder {
  readonly #emit: (key: Key) => void;
  #pending = "";
  #last: Key = "";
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
    this.#pending += lateStart + text.replaceAll("\r\n", "\r").normalize();
    for (let length = this.#nextLength(); length > 0; length = this.#nextLength()) {
      const key = keyFor(this.#pending.slice(0, length));
      this.#pending = this.#pending.slice(length);
      if (key) this.#press(key);
    }
    if (!this.#pending) return;
    const wait = this.#pending.endsWith(ESC) ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
    this.#timer = setTimeout(() => this.#giveUpWaiting(), wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** An accent that comes after its letter replaces it with the accented one. */
  #press(key: Key): void {
    const composed = COMBINING.test(key) ? (this.#last + key).normalize() : key;
    const replaces = composed !== key && isCharacter(composed);
    if (replaces) this.#emit("backspace");
    this.#last = replaces ? composed : key;
    this.#emit(this.#last);
  }

  /** 0 while more bytes are needed. */
  #nextLength(): number {
    const [first = ""] = this.#pending;
    if (first !== ESC) return first.length;
    const rest = this.#pending.slice(1);
    if (UNFINISHED_SEQUENCE.test(rest)) return 0;
    return 1 + ((SEQUENCE.exec(rest) ?? REPORT.exec(rest) ?? WITH_ALT.exec(rest))?.[0].length ?? 0);
  }

  #giveUpWaiting(): void {
    const escapes = this.#pending.endsWith(ESC) ? this.#pending.length : 0;
    this.#pending = "";
    this.#justEscaped = escapes > 0;
    for (let each = 0; each < escapes; each++) this.#press("escape");
  }
}

function keyFor(bytes: string): Key | undefined {
  if (bytes === ESC) return "escape";
  if (bytes.startsWith(ESC)) return keyAfterEscape(bytes.slice(1));
  const code = bytes.charCodeAt(0);
  return BY_BYTE[bytes] ?? (code < 32 ? `ctrl-${String.fromCharCode(96 + code)}` : bytes);
}

function keyAfterEscape(rest: string): Key | undefined {
  if (isCharacter(rest)) return `alt-${keyFor(rest.toLowerCase())}`;
  if (rest.startsWith(ESC)) return BY_WORD[keyAfterEscape(rest.slice(1)) ?? ""];
  // In its application mode, the keypad sends each key's own byte plus 64.
  if (/^O[Mj-y]$/.test(rest)) return keyFor(String.fromCharCode(rest.charCodeAt(1) - 64));
  const [, number, modifiers = "1", last] = /^[[O](\d*)(?:;(\d+))?(.)$/.exec(rest) ?? [];
  const key = BY_LETTER[last] ?? BY_NUMBER[number + last];
  return Number(modifiers) > 2 ? BY_WORD[key] ?? key : key;
}

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}
