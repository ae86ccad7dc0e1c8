import type { Board } from "./board.ts";
import { wordle } from "./wordle/board.tsx";

export const BOARDS: Readonly<Record<string, Board>> = { wordle };
