import type { Clue } from "./hard_mode.ts";

export type WordleDetail = { readonly rows: readonly Clue[]; readonly daily: number | null };
