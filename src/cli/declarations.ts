// Every command's arguments, flags and help. Its work is in commands/, and loads only when it is run.
import { Argument, Command, Option } from "commander";
import type { About } from "../core/game.ts";
import { FORMAT, PARTY_OPTIONS } from "../core/shared_options.ts";
import { LESSON_OPTIONS } from "../games/shared/lesson_options.ts";
import type { DictionaryAction } from "./commands/dict.ts";
import { play } from "./commands/play.ts";
import { contextFor, type Program } from "./context.ts";
import { readingFlags, spellingFlags, tableFlags } from "./flags.ts";
import { chosenOptions, flagsFor, personalSpecs, positionalNames } from "./option_flags.ts";

const GAMES = "Games:";
const EXAMPLES = {
  parlor: [
    ["", "open the menu"],
    ["wordle", "play Wordle here"],
    ["wordle --host", "host a race for phones and terminals"],
    ["party --host", "host an evening of all four games"],
    ["--join 192.168.1.20", "join a table"],
    ["--web", "play in your browser"],
    ["wordle --help", "see a game's options"],
  ],
  party: [
    ["--host", "about twenty minutes, for everyone on the network"],
    ["--host --rounds 6 --teams 2", "a shorter one, in teams"],
    ["--host --watch", "run the room, and take no seat"],
  ],
  resume: [
    ["", "the newest unfinished match"],
    ["--host", "the newest table, guests and all"],
  ],
  replay: [
    ["", "choose from the finished matches"],
    ["3fa9", "step through that match"],
  ],
  stats: [
    ["--name Ada", "another player's statistics"],
    ["--export parlor.json", "to take to another machine"],
  ],
  lesson: [
    ["week3.txt --host", "every entry once, for the whole class"],
    ["week3.txt", "practise alone: what you miss comes round again"],
    ["cards.csv --language es --game wordle", "a Spanish list, as Wordle"],
  ],
  dict: [
    ["add OL27448W", "take the words of a book, by id or address"],
    ["import week3.txt", 'keep a spelling list as "week3"'],
    ["use week3", "play Hangman's odds mode with it from now on"],
  ],
  solve: [
    ["", "the best strategy found for Parlor's own words"],
    ["--opener crane", "the best that opens with CRANE"],
    ["--hard --prove", "the best there is for its opener, in hard mode"],
    ["--answers a.txt --json", "the path to every answer in a file"],
  ],
} as const;

const DICTIONARY_ACTIONS: readonly [name: DictionaryAction, takes: string, does: string][] = [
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

/** The root, with every command under it. What the root itself does is left to the caller. */
export function declareCommands(program: Program): Command {
  const flags = [...flagsFor(personalSpecs(program.catalog)), ...tableFlags()];
  const root = new Command("parlor")
    .description("Game night in a terminal, a browser and on your network.")
    .version(program.version, "--version")
    .enablePositionalOptions()
    .addHelpText("after", examplesText("", EXAMPLES.parlor));
  for (const { about } of program.catalog) root.addCommand(game(program, about));
  const others = [
    party,
    resume,
    replay,
    results,
    stats,
    scores,
    backup,
    lesson,
    dict,
    words,
    solve,
  ];
  for (const declare of others) root.addCommand(declare(program));
  return withFlags(root, flags);
}

function game(program: Program, about: About): Command {
  const command = commandWithExamples(about.id, about.examples).description(about.blurb).helpGroup(
    GAMES,
  );
  if (about.alias) command.alias(about.alias);
  for (const name of positionalNames(about.options)) command.addArgument(new Argument(`[${name}]`));
  withFlags(command, flagsFor(about.options));
  const presets = Object.keys(about.presets ?? {});
  if (presets.length > 0) {
    command.addOption(
      new Option("--preset <name>", "a ready-made set of options").choices(presets),
    );
  }
  if (about.usesWords) {
    withFlags(command.option("--words <file>", "take the answers from this file"), readingFlags());
  }
  return withFlags(command, flagsFor(FORMAT).map(aboutRounds), tableFlags()).action(() => {
    const context = contextFor(program, command);
    return play(context, { game: about.id, options: chosenOptions(about, command) });
  });
}

function party(program: Program): Command {
  const command = commandWithExamples("party", EXAMPLES.party)
    .description("Short rounds of every game, with standings")
    .helpGroup(GAMES);
  withFlags(command, flagsFor(PARTY_OPTIONS).map(aboutRounds), tableFlags());
  return command.action(async () => {
    const { party } = await import("./commands/party.ts");
    await party(contextFor(program, command));
  });
}

function resume(program: Program): Command {
  const command = commandWithExamples("resume", EXAMPLES.resume)
    .description("Go on with an unfinished match or a hosted table")
    .argument("[id]", "a match's id, or the start of it (default: the newest)");
  withFlags(command, tableFlags({ except: ["--join", "--seats", "--open-boards"] }));
  return command.action(async (id) => {
    const { resume } = await import("./commands/resume.ts");
    await resume(contextFor(program, command), id);
  });
}

function replay(program: Program): Command {
  const command = commandWithExamples("replay", EXAMPLES.replay)
    .description("List finished matches, or play one back")
    .argument("[id]", "a match's id, or the start of it");
  return command.action(async (id) => {
    const { replay } = await import("./commands/replay.ts");
    await replay(contextFor(program, command), id);
  });
}

function results(program: Program): Command {
  const command = new Command("results")
    .description("Show how a series, party or lesson went")
    .argument("[id]", "a series' id, or the start of it (default: the newest)")
    .option("--csv", "a row for each player in each round, for a spreadsheet");
  return command.action(async (id, { csv }) => {
    const { results } = await import("./commands/results.ts");
    results(contextFor(program, command), id, csv === true);
  });
}

function stats(program: Program): Command {
  const exporting = new Option("--export <file>", "write every score and statistic to a file");
  const command = commandWithExamples("stats", EXAMPLES.stats)
    .description("Show your statistics, or move all records")
    .addOption(exporting.conflicts("import"))
    .option("--import <file>", "add the records from such a file");
  return command.action(async (files) => {
    const { stats } = await import("./commands/stats.ts");
    await stats(contextFor(program, command), files);
  });
}

function scores(program: Program): Command {
  const command = new Command("scores").description("Show the high scores of every game");
  return command.action(async () => {
    const { scores } = await import("./commands/scores.ts");
    scores(contextFor(program, command));
  });
}

function backup(program: Program): Command {
  const command = new Command("backup")
    .description("Copy all your data to one file, even while a table runs")
    .argument("<file>");
  return command.action(async (path) => {
    const { backup } = await import("./commands/backup.ts");
    backup(contextFor(program, command), path);
  });
}

function lesson(program: Program): Command {
  const command = commandWithExamples("lesson", EXAMPLES.lesson)
    .description("Your own list with its clues, for a class or alone")
    .argument("<list>", "a word file, or a dictionary's id")
    .helpGroup(GAMES);
  const { game, rounds, seconds, teams, unranked, seed } = LESSON_OPTIONS;
  const own = flagsFor({ game, rounds, seconds, teams, unranked, seed });
  withFlags(command, own, tableFlags({ except: ["--join"] }), spellingFlags(), readingFlags());
  return command.action(async (list) => {
    const { lesson } = await import("./commands/lesson.ts");
    await lesson(contextFor(program, command), list);
  });
}

function dict(program: Program): Command {
  const parent = commandWithExamples("dict", EXAMPLES.dict)
    .description("Add, inspect and choose dictionaries")
    .enablePositionalOptions();
  for (const [name, takes, does] of DICTIONARY_ACTIONS) {
    const command = parent.command(`${name} ${takes}`.trim()).description(does);
    if (name === "import") withFlags(command, spellingFlags(), readingFlags());
    command.action(async () => {
      const { runDictionaryAction } = await import("./commands/dict.ts");
      await runDictionaryAction(contextFor(program, command), name, command.args[0] ?? "");
    });
  }
  return parent;
}

function words(program: Program): Command {
  const command = new Command("words")
    .description("Print the words that Parlor reads from a file")
    .argument("<file>", "text, CSV, JSON, .xlsx, flash cards or a hunspell dictionary");
  return withFlags(command, spellingFlags(), readingFlags()).action(async (path) => {
    const { words } = await import("./commands/words.ts");
    await words(contextFor(program, command), path);
  });
}

function solve(program: Program): Command {
  const tries = "the most guesses that any answer may take (default: any, but --hard prefers 6)";
  const command = commandWithExamples("solve", EXAMPLES.solve)
    .description("Build a whole Wordle strategy for any word lists")
    .option("--answers <file>", "the words to find (default: Parlor's own)")
    .option("--guesses <file>", "the other words that may be played (default: Parlor's own)")
    .option("--opener <word>", "the first guess (default: the best that the search finds)")
    .option("--length <n>", "word length (default: that of the lists, or 5)")
    .option("--hard", "every guess must use the letters that have been revealed")
    .option("--tries <n>", tries)
    .option("--prove", "rule out every other strategy for the opener; Ctrl-C gives the best so far")
    .option("--breadth <n>", "guesses to try at each turn; 1 is greedy (default: 10)");
  return withFlags(command, spellingFlags(), readingFlags()).action(async (typed) => {
    const { solve } = await import("./commands/solve.ts");
    await solve(contextFor(program, command), typed);
  });
}

function withFlags(command: Command, ...groups: Option[][]): Command {
  for (const flag of groups.flat()) command.addOption(flag);
  return command;
}

function aboutRounds(flag: Option): Option {
  return flag.helpGroup("Rounds:");
}

function commandWithExamples(name: string, examples: About["examples"]): Command {
  return new Command(name).addHelpText("after", examplesText(name, examples));
}

function examplesText(command: string, examples: About["examples"]): string {
  const typed = examples.map(([args]) => ["parlor", command, args].filter(Boolean).join(" "));
  const width = Math.max(...typed.map((text) => text.length));
  const lines = examples.map(([, does], at) => `  ${typed[at].padEnd(width)}  ${does}`);
  return ["\nExamples:", ...lines].join("\n");
}
