// Parses JSON that may have comments, trailing commas, or a value on each line.
import { messageOf } from "../../core/result.ts";
import { Unreadable } from "./reading.ts";

const DEEPEST = 32;
/** In a text this long, a list or object that has run on this far is parsed a part at a time. */
const [LONG_TEXT, LONG_VALUE, PART] = [2_000_000, 100_000, 16_000];
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const TOKEN = new RegExp(`${STRING}(?:\\s*:)?|${COMMENT}|[[\\]{},]`, "g");
const LOOSE = new RegExp(`(${STRING})|(NaN|-?Infinity)|${COMMENT}|,(?=\\s*[\\]}])`, "g");

/** One value, or for a long text many: each part is wrapped in the brackets and keys around it. */
export function* parseJson(text: string): Generator<unknown> {
  const open: { bracket: string; key: string; at: number }[] = [];
  let [before, from] = ["", 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    const isDue = text.length > LONG_TEXT && index - from > PART;
    if (isDue && (inner ? token === "," && index - inner.at > LONG_VALUE : token === "{")) {
      const after = open.map(({ bracket }) => bracket === "[" ? "]" : "}").reverse().join("");
      yield parsePart(before + text.slice(from, index) + after);
      before = open.map((each) => each.bracket + (each === inner ? "" : each.key)).join("");
      from = inner ? index + 1 : index;
    }
    if (inner?.bracket === "{" && /^".*:$/s.test(token)) inner.key = token;
    if ("]}".includes(token)) open.pop();
    if ("[{".includes(token) && open.push({ bracket: token, key: "", at: index }) > DEEPEST) {
      throw new Unreadable(`is nested more than ${DEEPEST} deep. Give a flatter list.`);
    }
  }
  yield parsePart(before + text.slice(from));
}

function parsePart(loose: string): unknown {
  const strict = (_: string, kept = "", figure = ""): string => kept || (figure && "0");
  // A comma is seen to be the last only once the comment after it is gone.
  const text = loose.replace(LOOSE, strict).replace(LOOSE, strict).trim();
  const values = text.split(/(?<=[}\]"]) *\n\s*(?=[{["])/);
  try {
    return JSON.parse(values.length > 1 ? `[${values}]` : text);
  } catch (error) {
    throw new Unreadable(
      `is not valid JSON: ${messageOf(error)}. Mend it, or list one word a line.`,
    );
  }
}
