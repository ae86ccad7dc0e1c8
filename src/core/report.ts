/** A page of figures, made once on the host and drawn by the terminal and the page alike. */
export type Report = { readonly title: string; readonly blocks: readonly Block[] };

export type Figure = { readonly label: string; readonly value: string };
export type Bar = { readonly label: string; readonly value: number; readonly note?: string };

export type Block =
  | { readonly kind: "heading" | "text"; readonly text: string }
  | { readonly kind: "figures"; readonly figures: readonly Figure[] }
  | { readonly kind: "bars"; readonly bars: readonly Bar[] }
  | {
    readonly kind: "keyboard";
    readonly heat: Readonly<Record<string, number>>;
    readonly rows?: readonly string[];
  }
  | TableBlock;

export type TableBlock = {
  readonly kind: "table";
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
};

/** For a keyboard block with no rows of its own. */
export const KEYBOARD_ROWS: readonly string[] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
