// Declares `lesson`, `dict` and `words`. Their work is loaded only when one is run.
import { Command } from "commander";
import { LESSON_OPTIONS } from "../games/shared/lesson_options.ts";
import type { ContextOf } from "./context.ts";
import type { DictionaryAction } from "./commands/dict.ts";
import { examplesText, flagsFor } from "./commands/game.ts";
import { readingFlags, tableFlags } from "./flags.ts";

const ACTIONS: readonly [name: DictionaryAction, takes: string, does: string][] = [
  [
    "add",
    "<open-library-id>",
    "Make a dictionary from a book's description on Open Library, which asks for your e-mail address in PARLOR_CONTACT",
  ],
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

const LESSON_EXAMPLES = [
  ["week3.txt --host", "every entry once, for the whole class"],
  ["week3.txt", "practise alone: what you miss comes round again"],
  ["cards.csv --language es --game wordle", "a Spanish list, as Wordle"],
] as const;

export function wordCommands(contextOf: ContextOf): Command[] {
  const dict = new Command("dict").description("Add, inspect and choose dictionaries")
    .enablePositionalOptions().addHelpText("after", examplesText(EXAMPLES, "dict"));
  for (const [name, takes, does] of ACTIONS) {
    const command = dict.command(`${name} ${takes}`.trim()).description(does);
    if (name === "import") takeReadingFlags(command);
    command.action(async () => {
      const { runDictionaryAction } = await import("./commands/dict.ts");
      await runDictionaryAction(contextOf(command), name, command.args[0] ?? "");
    });
  }
  const words = new Command("words").description("Print the words that Parlor reads from a file")
    .argument("<file>", "text, CSV, JSON, .xlsx, flash cards or a hunspell dictionary")
    .action(async (path) => (await import("./own_words.ts")).printWords(contextOf(words), path));
  return [lessonCommand(contextOf), dict, takeReadingFlags(words)];
}

function lessonCommand(contextOf: ContextOf): Command {
  const command = new Command("lesson").description(
    "Your own list with its clues, for a class or alone",
  )
    .argument("<list>", "a word file, or a dictionary's id")
    .helpGroup("Games:").addHelpText("after", examplesText(LESSON_EXAMPLES, "lesson"));
  const { game, rounds, seconds, teams, unranked, seed } = LESSON_OPTIONS;
  const own = Object.entries({ game, rounds, seconds, teams, unranked, seed }).flatMap((
    [name, spec],
  ) => flagsFor(name, spec));
  for (const flag of [...own, ...tableFlags().filter(({ long }) => long !== "--join")]) {
    command.addOption(flag);
  }
  return takeReadingFlags(command).action(async (list) =>
    (await import("./commands/lesson.ts")).lesson(contextOf(command), list)
  );
}

function takeReadingFlags(command: Command): Command {
  for (const flag of readingFlags({ spelling: true })) command.addOption(flag);
  return command;
}
