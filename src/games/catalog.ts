import type { Listing } from "../core/game.ts";
import { about as dungeon } from "./dungeon/about.ts";
import { about as frostline } from "./frostline/about.ts";
import { about as hangman } from "./hangman/about.ts";
import { about as wordle } from "./wordle/about.ts";

export const CATALOG: readonly Listing[] = [
  { about: wordle, load: async () => (await import("./wordle/game.ts")).wordle },
  { about: hangman, load: async () => (await import("./hangman/game.ts")).hangman },
  { about: dungeon, load: async () => (await import("./dungeon/game.ts")).dungeon },
  { about: frostline, load: async () => (await import("./frostline/game.ts")).frostline },
];
