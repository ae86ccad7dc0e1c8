import lists from "../../data/dictionaries.json" with { type: "json" };
import { DEFAULT_DICTIONARY } from "../games/shared/lexicon.ts";
import { answers } from "../games/shared/word_lists.ts";

export type BuiltIn = {
  readonly id: string;
  readonly title: string;
  readonly words: () => readonly string[];
};

export const BUILT_IN: readonly BuiltIn[] = [
  { id: DEFAULT_DICTIONARY, title: "Everyday words", words: () => capitals(lists.common) },
  { id: "animals", title: "Animals", words: () => capitals(lists.animals) },
  { id: "food", title: "Food and drink", words: () => capitals(lists.food) },
  { id: "large", title: "The big list", words: () => [6, 7, 8].flatMap(answers) },
];

export function builtIn(id: string): BuiltIn | undefined {
  return BUILT_IN.find((each) => each.id === id.toLowerCase());
}

function capitals(list: string): string[] {
  return list.toUpperCase().split(" ");
}
