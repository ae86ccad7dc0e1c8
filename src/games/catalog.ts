import type { Listing } from "../core/catalog.ts";
import type { Options } from "../core/options.ts";
import { about as dungeon } from "./dungeon/about.ts";
import { about as frostline } from "./frostline/about.ts";
import { about as hangman } from "./hangman/about.ts";
import type { OwnWords } from "./shared/lexicon.ts";
import { lexiconOver } from "./shared/word_lists.ts";
import { about as wordle } from "./wordle/about.ts";

export const CATALOG: readonly Listing[] = [
  {
    about: wordle,
    game: async () => (await import("./wordle/game.ts")).wordle,
    presenter: () => import("./wordle/terminal/presenter.ts"),
  },
  {
    about: hangman,
    game: async () => (await import("./hangman/game.ts")).hangman,
    presenter: () => import("./hangman/terminal/presenter.ts"),
  },
  {
    about: dungeon,
    game: async () => (await import("./dungeon/game.ts")).dungeon,
    presenter: () => import("./dungeon/terminal/presenter.ts"),
  },
  {
    about: frostline,
    game: async () => (await import("./frostline/game.ts")).frostline,
    presenter: () => import("./frostline/terminal/presenter.ts"),
  },
];

/** What a match with these options draws on. Dealing needs less, so the first screen comes sooner. */
export async function suppliesFor(
  _options: Options,
  own: OwnWords,
  purpose: "deal" | "play",
): Promise<unknown> {
  const everyWord = purpose === "deal" ? "" : (await import("./shared/guess_list.ts")).everyWord;
  return lexiconOver(everyWord, own);
}
