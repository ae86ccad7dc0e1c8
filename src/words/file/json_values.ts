// What a JSON value holds: words, facts about a word, or facts about the list.
import type { Json } from "../../core/json.ts";
import { isWord } from "./entry.ts";
import { isTag, namesMetadata, namesWords, suggestsWords } from "./labels.ts";

export type Fields = { readonly [key: string]: Json | undefined };
export type Field = readonly [key: string, value: Json];

export function isWordField([key, value]: Field): boolean {
  if (typeof value !== "string") {
    return isContainer(value) && suggestsWords(key) && !isKeywords(key);
  }
  return namesWords(key) && (isWord(value) || /s$/i.test(key));
}

function isKeywords(key: string): boolean {
  return /^(key|stop|banned|excluded?)[ _]?words$/i.test(key);
}

/** Beside other categories, "school" or "names" is one too. "tags" and "metadata" never are. */
export function isAboutTheList([key, value]: Field, content: readonly Field[]): boolean {
  const mayBeCategory = /^(school|subject|name|number|letter|direction|categorie|level|week)s?$/i;
  const isCategory = mayBeCategory.test(key) && (content.length > 0 || !isFlatList(value));
  return isKeywords(key) || (namesMetadata(key) && !isCategory);
}

/** Whether there is a list of words, or a field named for one, anywhere inside. */
export function hasWords(value: Json): boolean {
  if (isList(value)) {
    const texts = value.filter((item) => typeof item === "string");
    if (texts.length > 0) return texts.some((text) => isWord(text) && !isTag(text));
    return value.some((item) => isContainer(item) && !isFactsAlone(item));
  }
  return isObject(value) &&
    fieldsOf(value).some((field) =>
      isWordField(field) || (hasWords(field[1]) && !isAboutTheList(field, []))
    );
}

/** Such as {"definition": "a fruit", "pos": "noun"}. */
export function isFactsAlone(value: Json): boolean {
  return isObject(value) &&
    fieldsOf(value).every(([key, fact]) =>
      namesMetadata(key) && !/^name$/i.test(key) && !hasWords(fact)
    );
}

export function fieldsOf(object: Fields): Field[] {
  return Object.entries(object).map(([key, value]) => [key, value ?? null]);
}

export function cellOf(value: Json | undefined): string {
  return typeof value === "object" || value === undefined ? "" : String(value).trim();
}

export function isOneWord(value: Json): value is string {
  return typeof value === "string" && isWord(value);
}

function isFlatList(value: Json): boolean {
  return isList(value) && !value.some(isContainer);
}

export function isList(value: Json): value is readonly Json[] {
  return Array.isArray(value);
}

export function isObject(value: Json): value is Fields {
  return isContainer(value) && !isList(value);
}

export function isContainer(value: Json): boolean {
  return typeof value === "object" && value !== null;
}
