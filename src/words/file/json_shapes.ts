// Finds the words in JSON: in lists, records, categories or keys, and never in metadata.
import type { Json } from "../../core/json.ts";
import { refuseIfAmbiguous, wordColumns } from "./columns.ts";
import { hasLetters } from "./entry.ts";
import {
  cellOf,
  type Field,
  type Fields,
  fieldsOf,
  hasWords,
  isAboutTheList,
  isContainer,
  isFactsAlone,
  isList,
  isObject,
  isOneWord,
  isWordField,
} from "./json_values.ts";
import { isTag, namesGroup, namesMetadata, namesWords, suggestsWords } from "./labels.ts";
import { readList } from "./list.ts";
import { merged, most, type Reading, sampleOf } from "./reading.ts";
import { readColumns, readTable } from "./table.ts";

/** An object with more keys than this is keyed by its words, even if "word" is one of them. */
const MOST_FIELDS = 30;

export function readJson(value: Json): Reading {
  if (typeof value === "string") return readList(value);
  if (isList(value)) return readItems(value);
  return isObject(value) ? readFields(fieldsOf(value)) : { entries: [] };
}

function readItems(items: readonly Json[]): Reading {
  const entries = items.filter((item) => typeof item === "string");
  const records = items.filter(isObject).filter((item) =>
    entries.length === 0 || !isFactsAlone(item)
  );
  return merged([{ entries }, readRows(items.filter(isList)), readRecords(records)]);
}

function readRows(rows: readonly (readonly Json[])[]): Reading {
  const isFlat = rows.length > 0 && !rows.some((row) => row.some(isContainer));
  const cells = rows.map((row) => row.map(cellOf)).filter((row) => row.length > 0);
  return (isFlat && cells.length > 0 && readTable(cells, "text")) || merged(rows.map(readItems));
}

/** Each record is a word with facts about it, or a group with a list of its own. */
function readRecords(records: readonly Fields[]): Reading {
  const keys = new Set(sampleOf(records).flatMap((record) => Object.keys(record)));
  const header = [...keys];
  const holds = (key: string, test: (value: Json) => boolean): boolean =>
    sampleOf(records).some((record) => test(record[key] ?? null));
  const hasWordField = header.some((key) => suggestsWords(key) && holds(key, isOneWord));
  const areGroups = header.some((key) =>
    namesWords(key) ? !hasWordField : !hasWordField && !namesMetadata(key) && holds(key, hasWords)
  );
  const areKeyed = records.length > 1 && keys.size >= sampleOf(records).length &&
    records.every((record) => Object.keys(record).length === 1) && !most(header, suggestsWords);
  if (areGroups || areKeyed) return merged(records.map(readJson));
  const table = { header, body: records.map((record) => header.map((key) => cellOf(record[key]))) };
  const columns = wordColumns(table);
  refuseIfAmbiguous(table, columns);
  return readColumns(table, columns);
}

function readFields(fields: readonly Field[]): Reading {
  const named = fields.length > MOST_FIELDS ? [] : fields.filter(isWordField);
  if (named.length > 0 && !isGlossary(fields)) return readNamed(named, fields);
  const content = fields.filter(([key]) => !namesMetadata(key));
  const lists = fields.filter((field) => hasWords(field[1]) && !isAboutTheList(field, content));
  const containers = content.filter(([, value]) => isContainer(value));
  if (lists.length > 0 && lists.length >= containers.length / 2) {
    const passed = fields.filter((field) => hasWords(field[1]) && !lists.includes(field));
    const remarks = passed.map(([key]) => `Took "${key}" for facts about the list, not words.`);
    return merged([...lists.map(([, value]) => readJson(value)), { entries: [], remarks }]);
  }
  const areLabels = (fields.length === 1 && isList(fields[0][1])) ||
    most(content, ([key]) => /\d/.test(key) || namesGroup(key));
  const values = content.map(([, value]) => value);
  const areLines = most(values, (value) => typeof value === "string" && value.includes(","));
  if (areLabels) return areLines ? merged(values.map(readJson)) : readItems(values);
  return areKeyedGroups(values) ? merged(values.map(readJson)) : readKeys(fields, content);
}

/** Every value describes its key, though one key happens to be "word" or "answer". */
function isGlossary(fields: readonly Field[]): boolean {
  const describes = (value: Json): boolean =>
    isList(value) ? value.length > 0 && !hasWords(value) : isFactsAlone(value);
  return fields.length > 1 && fields.every(([, value]) => describes(value));
}

function readNamed(named: readonly Field[], fields: readonly Field[]): Reading {
  const isRecord = named.some(([, value]) => isOneWord(value));
  const others = fields.filter((field) =>
    !isRecord && !named.includes(field) && hasWords(field[1])
  );
  const [kept, left] = [true, false].map((wanted) =>
    others.filter(([key]) => (namesGroup(key) || /guess|allowed|valid/i.test(key)) === wanted)
  );
  const remarks = left.filter(([key]) => !namesMetadata(key))
    .map(([key]) => `Read the words under "${named[0][0]}", and not those under "${key}".`);
  return merged([...[...named, ...kept].map(([, value]) => readJson(value)), {
    entries: [],
    remarks,
  }]);
}

/** Facts about words share their keys. Groups of words, as in {"fruit": {"pear": 3}}, do not. */
function areKeyedGroups(values: readonly Json[]): boolean {
  if (!values.every(isObject)) return false;
  const keys = sampleOf(values).flatMap((value) => Object.keys(value));
  return keys.length > 0 && new Set(keys).size > 0.75 * keys.length && !most(keys, namesMetadata);
}

/** "title" is one of the words if its value is like theirs: a count among counts. */
function readKeys(fields: readonly Field[], content: readonly Field[]): Reading {
  if (content.length === 0) return { entries: [] };
  const [[firstKey, usual]] = content;
  // A file that opens with its version is describing itself, until its first ordinary key.
  const preamble = /^version$/i.test(fields[0][0]) ? fields.indexOf(content[0]) : 0;
  const isEntry = ([key, value]: Field, at: number): boolean =>
    at >= preamble &&
    (typeof value === typeof usual || !(namesMetadata(key) || /^[$_@]/.test(key)));
  const remarks = typeof usual === "string" && hasLetters(usual) && !isTag(usual)
    ? [`Read the keys (${firstKey}…) as the words, and not their values (${usual.slice(0, 30)}…).`]
    : [];
  const headings = fields.slice(0, preamble).map(([key]) => key);
  return { entries: fields.filter(isEntry).map(([key]) => key), headings, remarks };
}
