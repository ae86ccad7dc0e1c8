import type { Game } from "../core/game.ts";
import { hangman } from "./hangman/game.ts";
import { dungeon } from "./dungeon/game.ts";
import { wordle } from "./wordle/game.ts";

export const GAMES: readonly Game[] = [wordle, hangman, dungeon];
