// Parses JSON as it is found in the wild: with comments, stray commas, or a value on each line.
import { messageOf } from "../../core/result.ts";
import { Unreadable } from "./reading.ts";

const DEEPEST = 32;
/** In a text this long, a list or object that has run on this far is parsed a part at a time. */
const [LONG_TEXT, LONG_VALUE, PART] = [2_000_000, 100_000, 16_000];
const OPENING = /^(?:\s*\/\/.*\n){0,20}\s*(?:[\w .]{1,60}= ?)?/;
const TOKEN =
  /"[^"\\]*(?:\\[^][^"\\]*)*"?(?:\s*:)?|[[\]{}]|,(?!\s*[\]}])|('[^'"\n]*'|“[^“”"\n]*”)|((?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)|,)|(NaN|-?Infinity)/g;

/** "[ ] apple" and "[Fruit]" open with a bracket too. */
export function looksLikeJson(name: string, text: string): boolean {
  if (/\.json$/i.test(name) && /^\s*(["[]|(null|true|false)\s*$)/.test(text)) return true;
  return /^(?:\{|\[\s*(?:["'“{[]|\/[/*]|\]\s*$|\d+\s*,))/.test(text.replace(OPENING, ""));
}

/** One value, or for a long text many: each part is wrapped in the brackets and keys around it. */
export function* parseJson(whole: string): Generator<unknown> {
  const text = whole.slice(OPENING.exec(whole)?.[0].length).trimEnd().replace(/;$/, "");
  const open: { bracket: string; key: string; at: number }[] = [];
  let [strict, from] = ["", 0];
  for (const { 0: token, 1: quotation, 2: stray, 3: figure, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    const isDue = text.length > LONG_TEXT && strict.length + index - from > PART;
    const isCut = isDue &&
      (inner ? token === "," && !stray && index - inner.at > LONG_VALUE : token === "{");
    if (isCut) {
      const closing = open.map(({ bracket }) => bracket === "[" ? "]" : "}").reverse().join("");
      yield parseStrict(strict + text.slice(from, index) + closing);
      strict = open.map((each) => each.bracket + (each === inner ? "" : each.key)).join("");
      from = inner ? index + 1 : index;
    } else if (quotation || stray || figure) {
      strict += text.slice(from, index) + (quotation ? `"${token.slice(1, -1)}"` : figure ? 0 : "");
      from = index + token.length;
    }
    if (inner?.bracket === "{" && (quotation || token.endsWith(":")) && !stray) {
      inner.key = quotation ? `"${token.slice(1, -1)}":` : token;
    }
    if ("]}".includes(token)) open.pop();
    if ("[{".includes(token) && open.push({ bracket: token, key: "", at: index }) > DEEPEST) {
      throw new Unreadable(`is nested more than ${DEEPEST} deep. Give a flatter list.`);
    }
  }
  yield parseStrict(strict + text.slice(from));
}

function parseStrict(text: string, fault?: string): unknown {
  try {
    return JSON.parse(fault ? `[${text.trim().split(/\n\s*/).join()}]` : text);
  } catch (error) {
    if (!fault) return parseStrict(text, messageOf(error));
    throw new Unreadable(`is not valid JSON: ${fault}. Mend it, or list one word to a line.`);
  }
}
