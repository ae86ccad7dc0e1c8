import type { Board } from "./board.ts";
import { frostline } from "./frostline/board.tsx";
import { hangman } from "./hangman/board.tsx";
import { dungeon } from "./dungeon/board.tsx";
import { wordle } from "./wordle/board.tsx";

export const BOARDS: Readonly<Record<string, Board>> = { wordle, hangman, dungeon, frostline };
