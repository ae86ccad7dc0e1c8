import type { Board } from "./board.ts";
import { frostline } from "./frostline/board.tsx";
import { hangman } from "./hangman/board.tsx";
import { dungeon } from "./dungeon/board.tsx";
import { wordle } from "./wordle/board.tsx";
import type { Racer } from "./racer.tsx";
import { dungeonRacer } from "./dungeon/racer.tsx";
import { frostlineRacer } from "./frostline/racer.tsx";
import { hangmanRacer } from "./hangman/racer.tsx";
import { wordleRacer } from "./wordle/racer.tsx";

export const BOARDS: Readonly<Record<string, Board>> = { wordle, hangman, dungeon, frostline };

/** A game that is missing here is drawn as plain progress. */
export const RACERS: Readonly<Record<string, Racer | undefined>> = {
  wordle: wordleRacer,
  hangman: hangmanRacer,
  dungeon: dungeonRacer,
  frostline: frostlineRacer,
};
