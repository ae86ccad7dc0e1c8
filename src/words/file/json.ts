// Finds the words in JSON: in lists, records or keys, and never in metadata.
import { isWord, splitEntries } from "./cells.ts";
import { piecesOf } from "./decode.ts";
import { tableOf } from "./header.ts";
import { isTag, namesClues, namesFact, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import { most, peek, quoted, type Reading, SAMPLE, type Table } from "./reading.ts";
import { typedRows } from "./typed.ts";

type Fields = Readonly<Record<string, unknown>>;

/** An object with more keys than this is no wrapper, so "title" and "word" are words in it. */
const FEW_KEYS = 30;
const NEVER_WORDS = /^(?:[$_@]|(?:key|stop|banned|excluded?)[ _]?words$)/i;
const MAY_BE_CATEGORY = /^(school|subject|name|number|letter|direction|categorie|level|week)s?$/i;

const isText = (value: unknown): value is string => typeof value === "string";
const isNested = (value: unknown): boolean => typeof value === "object" && value !== null;
const isObject = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);
const cellOf = (value: unknown): string => isNested(value) ? "" : String(value ?? "").trim();
const within = (values: readonly unknown[], reading: Reading): Iterable<Table> =>
  values.values().flatMap((value) => jsonTables(value, reading));

export function* jsonTables(value: unknown, reading: Reading): Generator<Table> {
  if (isText(value)) yield { rows: typedRows(piecesOf(value), reading, "list") };
  if (isObject(value)) yield* fieldTables(value, reading);
  if (!Array.isArray(value)) return;
  const [lists, records] = [value.filter(Array.isArray), value.filter(isObject)];
  if (value.some(isText)) yield { rows: value.values().filter(isText).map((word) => [word]) };
  const rows = lists.values().map((row) => row.map(cellOf));
  const grid = !lists.some((row) => row.some(isNested)) && tableOf(...peek(rows), reading);
  yield* grid ? [grid] : within(lists, reading);
  if (records.length > 0) yield* recordTables(records, reading);
}

/** Each record is a word with facts about it, a group with a list of its own, or a word as a key. */
function recordTables(records: readonly Fields[], reading: Reading): Iterable<Table> {
  const sample = records.slice(0, SAMPLE);
  const header = [...new Set(sample.flatMap(Object.keys))].slice(0, SAMPLE);
  const hasWord = header.filter(suggestsWords).some((key) => sample.some((is) => isText(is[key])));
  const areGroups = sample.some(hasWords) || (sample.length > 1 && areKeyed(sample));
  const rows = records.values().map((record) => header.map((key) => cellOf(record[key])));
  return areGroups && !hasWord ? within(records, reading) : [{ header, rows }];
}

/** An object wraps lists, numbers its words, or has the words as its keys. */
function fieldTables(fields: Fields, reading: Reading): Iterable<Table> {
  const keys = Object.keys(fields);
  const named = keys.length > FEW_KEYS ? [] : keys.filter((key) => isWordField(key, fields[key]));
  if (named.some((key) => isWord(cellOf(fields[key])))) return recordTables([fields], reading);
  const isContent = (key: string, at: number): boolean =>
    named.length > 0
      ? named.includes(key) || namesGroup(key) || /guess|allowed|valid/i.test(key)
      : at >= FEW_KEYS || !isAside(key, fields[key]);
  const content = keys.filter(isContent);
  const values = content.map((key) => fields[key]);
  const [lists, isLone] = [values.filter(isNested), !content[1] && Array.isArray(values[0])];
  if (named[0] || most(lists, hasWords, 0.49) || areKeyed(values) || isLone) {
    const passed = keys.find((key, at) => !isContent(key, at) && hasWords(fields[key]));
    if (passed) reading.doubt("part", `Took ${quoted(passed)} for facts about the list.`);
    return within(named[0] ? values : lists, reading);
  }
  if (most(content, (key) => /\d/.test(key) || namesGroup(key))) {
    return jsonTables(values.flatMap((is) => isText(is) ? splitEntries(is) : [is]), reading);
  }
  if (isText(values[0])) reading.doubt("column", "Read the keys as words, with values as clues.");
  // "title" is one of the words if its value is like theirs, and it does not follow a "version".
  const words = keys.slice(/^version$/i.test(keys[0]) ? keys.indexOf(content[0]) : 0)
    .filter((key, at) => typeof fields[key] === typeof values[0] || isContent(key, at));
  return [{ rows: words.map((key) => [key, clueIn(fields[key])]) }];
}

function clueIn(value: unknown): string {
  if (isObject(value)) return cellOf(value[Object.keys(value).find(namesClues) ?? ""]);
  return Array.isArray(value) ? clueIn(value[0]) : isText(value) ? value : "";
}

/** Records share their keys. Groups of words, as in {"fruit": {"pear": 3}}, do not. */
function areKeyed(values: readonly unknown[]): boolean {
  const keys = values.every(isObject) ? values.slice(0, SAMPLE).flatMap(Object.keys) : [];
  return new Set(keys).size > 0.75 * keys.length && !most(keys, namesFact);
}

function isWordField(key: string, value: unknown): boolean {
  if (isText(value)) return namesWords(key) && (isWord(value) || /s$/i.test(key));
  const isFilled = isNested(value) && (/s$/i.test(key) || hasWords(value));
  return isFilled && suggestsWords(key) && !NEVER_WORDS.test(key);
}

/** Such as "title" or "tags". A list under "school" or "names" is a category like any other. */
function isAside(key: string, value: unknown): boolean {
  return NEVER_WORDS.test(key) ||
    (namesFact(key) && !(MAY_BE_CATEGORY.test(key) && isNested(value)));
}

/** Whether there is a list of words, or a field named for one, anywhere inside. */
function hasWords(value: unknown): boolean {
  const isField = ([key, inner]: [string, unknown]): boolean =>
    isWordField(key, inner) || (!isAside(key, inner) && hasWords(inner));
  if (!Array.isArray(value)) return isObject(value) && Object.entries(value).some(isField);
  const isRecord = (item: unknown): boolean =>
    isObject(item) && ("name" in item || !most(Object.keys(item), namesFact));
  return value.some((is) => isText(is) ? isWord(is) && !isTag(is) : isRecord(is) || hasWords(is));
}
