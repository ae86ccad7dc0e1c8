// Parses JSON as it is found in the wild: with comments, stray commas, or a value on each line.
import type { Json } from "../../core/json.ts";
import { messageOf } from "../../core/result.ts";
import { Unreadable } from "./reading.ts";

const DEEPEST = 32;
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const STRING_OR_BRACKET = new RegExp(String.raw`${STRING}|[[\]{}]`, "g");
const STRING_OR_LOOSE = new RegExp(
  String
    .raw`${STRING}|'[^'"\n]*'|“[^“”"\n]*”|(?://|#).*|/\*[^]*?(?:\*/|$)|,(?=\s*[\]}])|NaN|-?Infinity`,
  "g",
);
const OPENING = /^(?:\s*\/\/.*\n){0,20}\s*(?:[\w .]{1,60}= ?)?/;

/** "[ ] apple" and "[Fruit]" open with a bracket too. */
export function looksLikeJson(text: string): boolean {
  return /^(?:\{|\[\s*(?:["'“{[]|\/[/*]|\]\s*$|\d+\s*,))/.test(text.replace(OPENING, ""));
}

export function parseJson(whole: string): Json {
  const text = whole.replace(OPENING, "").trimEnd().replace(/;$/, "");
  refuseDeepNesting(text);
  const strict = text.replace(STRING_OR_LOOSE, tightened);
  try {
    return JSON.parse(strict);
  } catch (error) {
    return parseLines(strict, messageOf(error));
  }
}

function tightened(token: string): string {
  if (token.startsWith('"')) return token;
  if (/^['“]/.test(token)) return `"${token.slice(1, -1)}"`;
  return /^[NI-]/.test(token) ? "0" : "";
}

function parseLines(text: string, fault: string): Json {
  try {
    return text.split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
  } catch {
    throw new Unreadable(`is not valid JSON: ${fault}. Mend it, or list one word to a line.`);
  }
}

function refuseDeepNesting(text: string): void {
  let depth = 0;
  for (const [token] of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "[" || token === "{") depth += 1;
    if (token === "]" || token === "}") depth -= 1;
    if (depth > DEEPEST) {
      throw new Unreadable(`is nested more than ${DEEPEST} deep. Give a flatter list of words.`);
    }
  }
}
