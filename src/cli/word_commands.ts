// Declares `dict` and `words`. Their work is loaded only when one is run.
import { Command } from "commander";
import type { ContextOf } from "./context.ts";
import type { DictionaryAction } from "./commands/dict.ts";
import { examplesText } from "./commands/game.ts";

const ACTIONS: readonly [name: DictionaryAction, takes: string, does: string][] = [
  ["add", "<open-library-id>", "Make a dictionary from a book's description on Open Library"],
  ["import", "<file>", "Make a dictionary from a word file, and name it after the file"],
  ["list", "", "List the dictionaries"],
  ["show", "[id]", "Show a dictionary's size and word lengths (default: the active one)"],
  ["use", "<id>", "Make a dictionary the active one"],
  ["remove", "<id>", "Remove a dictionary of your own"],
];
const EXAMPLES = [
  ["add OL27448W", "take the words of a book, by id or address"],
  ["import week3.txt", 'keep a spelling list as "week3"'],
  ["use week3", "play Hangman's odds mode with it from now on"],
] as const;

export function wordCommands(contextOf: ContextOf): Command[] {
  const dict = new Command("dict").description("Add, inspect and choose Hangman's dictionaries")
    .enablePositionalOptions().addHelpText("after", examplesText(EXAMPLES, "dict"));
  for (const [name, takes, does] of ACTIONS) {
    const command = dict.command(`${name} ${takes}`.trim()).description(does);
    command.action(async () => {
      const { runDictionaryAction } = await import("./commands/dict.ts");
      await runDictionaryAction(contextOf(command), name, command.args[0] ?? "");
    });
  }
  const words = new Command("words").description("Print the words that Parlor reads from a file")
    .argument("<file>", "text, CSV, TSV, JSON or a hunspell dictionary")
    .action(async (path) => (await import("./own_words.ts")).printWords(contextOf(words), path));
  return [dict, words];
}
