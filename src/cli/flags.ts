// The flags that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { MAX_SEATS } from "../core/shared_options.ts";
import { DEFAULT_PORT } from "../protocol/limits.ts";
import type { Choices } from "../words/file/reading.ts";

const READING = "Reading a word file:";

export type Flags = Choices & {
  readonly name?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly dataDir?: string;
  readonly words?: string;
  readonly host?: boolean;
  readonly web?: boolean;
  readonly join?: string | true;
  readonly port?: number;
  readonly bind?: string;
  readonly address?: string;
  readonly seats?: number;
  readonly watch?: boolean;
  readonly standby?: boolean;
  readonly openBoards?: boolean;
  readonly password?: string;
  readonly allowHost?: readonly string[];
};

export function generalFlags(): Option[] {
  return [
    new Option("--name <text>", "your name (default: the last one used)"),
    new Option("--plain", "line mode, for screen readers and pipes"),
    new Option("--json", "line mode, with one JSON object a line"),
    new Option("--data-dir <dir>", "where matches and scores are kept (or PARLOR_DATA_DIR)"),
  ].map((flag) => flag.helpGroup("Everywhere:"));
}

export function tableFlags({ except = [] }: { except?: readonly string[] } = {}): Option[] {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  const flags = [
    new Option("--host", "open the table to your network").conflicts(["web", "join"]),
    new Option("--web", "play in your own browser").conflicts(["join", "bind"]),
    new Option("--join [address]", "join a table; with no address, look on the network"),
    new Option("--standby", "with --join: carry the table on if its host goes")
      .conflicts(["host", "web"]),
    new Option("--watch", "take no seat"),
    new Option("--password <text>", "keep strangers out, or get in"),
    new Option("--port <n>", `default: ${DEFAULT_PORT} or the next free one; 0 is any`)
      .argParser(wholeNumber(0, 65535)),
    new Option("--bind <address>", "listen on this address alone"),
    new Option("--address <address>", "invite guests to this one of the computer's addresses")
      .conflicts("web"),
    new Option("--seats <n>", "start once this many are seated")
      .argParser(wholeNumber(1, MAX_SEATS)),
    new Option("--open-boards", "show spectators the letters in a race"),
    new Option("--allow-host <name>", "also answer to this host name").argParser(collect),
  ];
  return flags
    .filter(({ long = "" }) => !except.includes(long))
    .map((flag) => flag.helpGroup("With others:"));
}

/** A game has these two among its own options. */
export function spellingFlags(): Option[] {
  return [
    new Option("--language <code>", "the list's language, as in es: it decides the alphabet"),
    new Option("--accents", "every accented letter is a letter of its own"),
  ].map((flag) => flag.helpGroup(READING));
}

export function readingFlags(): Option[] {
  return [
    new Option("--column <name|n>", "the column that holds the words"),
    new Option("--clue-column <name|n>", "the column that holds the clues; 0 for none"),
    new Option("--lines", "each line is one entry, and nothing is guessed"),
    new Option("--encoding <name>", "how the file was saved, as in windows-1250"),
  ].map((flag) => flag.helpGroup(READING));
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
