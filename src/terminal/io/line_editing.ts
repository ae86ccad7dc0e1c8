// The usual keys for editing a line: those of a shell's prompt.
import type { Key } from "../../core/screen/presenter.ts";
import { graphemes, withoutLastCharacter } from "../../core/screen/styled.ts";
import { isCharacter, KeyDecoder } from "./key_decoder.ts";

/** The text on each side of the cursor. */
export type EditedLine = { readonly before: string; readonly after: string };

export const EMPTY_LINE: EditedLine = { before: "", after: "" };

/** How far from the start of the line a key reaches. */
type Reach = (line: EditedLine) => number;

const start: Reach = () => 0;
const end: Reach = ({ before, after }) => before.length + after.length;
const back: Reach = ({ before }) => withoutLastCharacter(before).length;
const on: Reach = ({ before, after }) => before.length + (graphemes(after)[0] ?? "").length;
const wordBack: Reach = ({ before }) => before.trimEnd().lastIndexOf(" ") + 1;
const wordOn: Reach = ({ before, after }) => before.length + /^ *\S*/.exec(after)![0].length;

const MOVES: Readonly<Record<Key, Reach>> = {
  "left": back,
  "ctrl-b": back,
  "right": on,
  "ctrl-f": on,
  "alt-b": wordBack,
  "alt-f": wordOn,
  "home": start,
  "ctrl-a": start,
  "end": end,
  "ctrl-e": end,
};
const ERASURES: Readonly<Record<Key, Reach>> = {
  "backspace": back,
  "delete": on,
  "ctrl-d": on,
  "alt-backspace": wordBack,
  "ctrl-w": wordBack,
  "alt-d": wordOn,
  "ctrl-u": start,
  "ctrl-k": end,
};

/** Any other key leaves the line as it is. */
export function edited(line: EditedLine, key: Key): EditedLine {
  const { before, after } = line;
  if (isCharacter(key)) return { before: before + key, after };
  const reach = (MOVES[key] ?? ERASURES[key])?.(line) ?? before.length;
  const cut = key in ERASURES ? [reach, before.length] : [reach];
  const text = before + after;
  return { before: text.slice(0, Math.min(...cut)), after: text.slice(Math.max(...cut)) };
}

/** What a line comes to, when a terminal has left its editing keys in it. */
export function afterEditing(bytes: string): string {
  let line = EMPTY_LINE;
  const decoder = new KeyDecoder((key) => line = edited(line, key === "tab" ? " " : key));
  decoder.feed(bytes);
  decoder.stop();
  return line.before + line.after;
}
