import type { Listing } from "../core/catalog.ts";
import type { Json } from "../core/json.ts";
import type { Options } from "../core/options.ts";
import { about as dungeon } from "./dungeon/about.ts";
import { about as frostline } from "./frostline/about.ts";
import { about as hangman } from "./hangman/about.ts";
import { alphabetOf } from "./shared/alphabet.ts";
import type { Facts } from "./shared/entries.ts";
import type { OwnWords } from "./shared/lexicon.ts";
import { lexiconFor } from "./shared/supplies.ts";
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

/** What a match draws on. `match` is its state or a view of it, and null while it is being dealt. */
export function suppliesFor(options: Options, own: OwnWords, match: Json): Promise<unknown> {
  const dealt = match as Facts & { anyLetters?: boolean } | null;
  // In a lesson's round, a coach that knew the list would name its words to the pupils.
  const known = dealt?.anyLetters ? { ...own, ownWords: null } : own;
  return lexiconFor(options, known, dealt && alphabetOf(dealt));
}
