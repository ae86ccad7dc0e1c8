// Finds the words in JSON: in lists, records or keys, and never in metadata.
import { hasLetters, isWord } from "./cells.ts";
import { laidOut } from "./header.ts";
import { isTag, namesClues, namesFact, namesGroup, namesWords, suggestsWords } from "./labels.ts";
import { most, peek, quoted, type Reading, SAMPLE, type Table } from "./reading.ts";
import { typedRows } from "./typed.ts";

type Fields = Readonly<Record<string, unknown>>;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isContainer = (value: unknown): boolean => typeof value === "object" && value !== null;
const isObject = (value: unknown): value is Fields => isContainer(value) && !isList(value);
const isDeep = (value: unknown): boolean => !isList(value) || value.some(isContainer);
const cellOf = (value: unknown): string => isContainer(value) ? "" : String(value ?? "").trim();
const isKeywords = (key: string): boolean => /^(key|stop|banned|excluded?)[ _]?words$/i.test(key);

export function* jsonTables(value: unknown, reading: Reading): Generator<Table> {
  const pieces = isText(value) && value.match(/[^]{1,60000}(?:$|[\s,])|[^]{1,60000}/g);
  if (pieces) yield { rows: typedRows(pieces, reading, "list") };
  if (isObject(value)) yield* fieldTables(value, reading);
  if (!isList(value)) return;
  const hasTexts = value.some(isText);
  if (hasTexts) yield { rows: value.values().filter(isText).map((word) => [word]) };
  const lists = value.filter(isList);
  const rows = lists.values().map((row) => row.map(cellOf)).filter((row) => row.length > 0);
  const grid = !lists.some((row) => row.some(isContainer)) &&
    laidOut(peek(rows), false, reading);
  yield* grid ? [grid] : within(lists, reading);
  const records = value.filter(isObject).filter((item) => !hasTexts || !isFacts(item));
  if (records.length > 0) yield* recordTables(records, reading);
}

function within(values: readonly unknown[], reading: Reading): Iterable<Table> {
  return values.values().flatMap((value) => jsonTables(value, reading));
}

/** Each record is a word with facts about it, a group with a list of its own, or a word as a key. */
function recordTables(records: readonly Fields[], reading: Reading): Iterable<Table> {
  const sample = records.slice(0, SAMPLE);
  const header = [...new Set(sample.flatMap(Object.keys))].slice(0, SAMPLE);
  const hasWord = header.filter(suggestsWords)
    .some((key) => sample.some(({ [key]: value }) => isText(value) && !value.includes(",")));
  const holdsList = (key: string): boolean =>
    namesWords(key) || (!namesFact(key) && sample.some((record) => hasWords(record[key])));
  const areKeyed = records.length > 1 && header.length >= sample.length &&
    sample.every((record) => Object.keys(record).length === 1) && !most(header, suggestsWords);
  if ((!hasWord && header.some(holdsList)) || areKeyed) return within(records, reading);
  const rows = records.values().map((record) => header.map((key) => cellOf(record[key])));
  return [{ header, rows }];
}

function fieldTables(fields: Fields, reading: Reading): Iterable<Table> {
  const keys = Object.keys(fields);
  const isGlossary = keys.length > 30 || (keys.length > 1 && Object.values(fields).every(isFacts));
  const named = isGlossary ? [] : keys.filter((key) => isWordField(key, fields[key]));
  if (named.some((key) => isWord(cellOf(fields[key])))) return recordTables([fields], reading);
  const content = keys.length > SAMPLE ? keys : keys.filter((key) => !namesFact(key));
  const isTaken = (key: string): boolean =>
    named.length > 0
      ? named.includes(key) || namesGroup(key) || /guess|allowed|valid/i.test(key)
      : !isAboutTheList(key, content.length > 0 || isDeep(fields[key]));
  const lists = keys.filter((key) => named.includes(key) || hasWords(fields[key]));
  const [taken, passed] = [lists.filter(isTaken), lists.find((key) => !isTaken(key))];
  const values = content.map((key) => fields[key]);
  if (named.length > 0 || taken.length >= Math.max(1, values.filter(isContainer).length / 2)) {
    if (passed) reading.doubt("key", `Took ${quoted(passed)} for facts about the list, not words.`);
    return within(taken.map((key) => fields[key]), reading);
  }
  const areLabels = (keys.length === 1 && isList(fields[keys[0]])) ||
    most(content, (key) => /\d/.test(key) || namesGroup(key));
  const areLines = most(values, (value) => cellOf(value).includes(","));
  if (areLabels ? areLines : areKeyedGroups(values)) return within(values, reading);
  return areLabels ? jsonTables(values, reading) : [keyTable(fields, keys, reading)];
}

/** "title" is one of the words if its value is like theirs, and it does not follow a "version". */
function keyTable(fields: Fields, keys: readonly string[], reading: Reading): Table {
  const first = keys.find((key) => !namesFact(key));
  if (first === undefined) return { rows: [] };
  if (isText(fields[first]) && hasLetters(fields[first])) {
    reading.doubt("column", "Read the keys as the words, and their values as clues.", "column");
  }
  const isAside = (key: string): boolean =>
    typeof fields[key] !== typeof fields[first] && (namesFact(key) || /^[$_@]/.test(key));
  const words = keys.values().drop(/^version$/i.test(keys[0]) ? keys.indexOf(first) : 0);
  return { rows: words.filter((key) => !isAside(key)).map((key) => [key, clueIn(fields[key])]) };
}

function clueIn(value: unknown): string {
  if (isObject(value)) return cellOf(value[Object.keys(value).find(namesClues) ?? ""]);
  return isList(value) ? clueIn(value[0]) : isText(value) ? value : "";
}

/** Facts about words share their keys. Groups of words, as in {"fruit": {"pear": 3}}, do not. */
function areKeyedGroups(values: readonly unknown[]): boolean {
  const keys = values.every(isObject) ? values.slice(0, SAMPLE).flatMap(Object.keys) : [];
  return new Set(keys).size > 0.75 * keys.length && !most(keys, namesFact);
}

function isWordField(key: string, value: unknown): boolean {
  if (isText(value)) return namesWords(key) && (isWord(value) || /s$/i.test(key));
  return isContainer(value) && suggestsWords(key) && !isKeywords(key);
}

/** Beside other categories, "school" or "names" is one too. "tags" and "metadata" never are. */
function isAboutTheList(key: string, hasCompany: boolean): boolean {
  const mayBeCategory = /^(school|subject|name|number|letter|direction|categorie|level|week)s?$/i;
  return isKeywords(key) || (namesFact(key) && !(hasCompany && mayBeCategory.test(key)));
}

/** Whether there is a list of words, or a field named for one, anywhere inside. */
function hasWords(value: unknown): boolean {
  const isField = ([key, inner]: [string, unknown]): boolean =>
    isWordField(key, inner) || (hasWords(inner) && !isAboutTheList(key, isObject(inner)));
  if (!isList(value)) return isObject(value) && Object.entries(value).some(isField);
  if (value.some(isText)) return value.some((item) => isText(item) && isWord(item) && !isTag(item));
  return value.some((item) => isList(item) || (isObject(item) && !isFacts(item)));
}

/** Such as {"definition": "a fruit", "pos": "noun"}, or ["a fruit"]. */
function isFacts(value: unknown): boolean {
  if (!isObject(value)) return isList(value) && value.length > 0 && !hasWords(value);
  return Object.keys(value).every((key) =>
    namesFact(key) && !/^name$/i.test(key) && !hasWords(value[key])
  );
}
