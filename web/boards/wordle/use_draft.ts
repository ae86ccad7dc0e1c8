import { useRef, useState } from "preact/hooks";
import {
  alphabetOf,
  fold,
  isSpelledIn,
  notALetter,
  strangerIn,
} from "../../../src/games/shared/alphabet.ts";
import { repeatNotice } from "../../../src/games/wordle/reading.ts";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { BoardProps } from "../board.ts";

type Props = BoardProps<WordleView>;

type Row = {
  /** A drag can leave gaps, which are empty strings. */
  readonly cells: readonly string[];
  /** Guesses that the host has not answered yet. */
  readonly sent: readonly string[];
  readonly refusals: number;
  readonly notice: string;
};

/** The row being filled. */
export type Draft = Row & {
  readonly set: (cells: readonly string[]) => void;
  /** Puts the letters of some text in place of the row's, and gives them. */
  readonly write: (text: string) => string;
  /** Takes a letter, "Enter" or "Backspace". Gives false for any other key. */
  readonly press: (key: string) => boolean;
};

type Editor = { readonly now: () => Row; readonly change: (changes: Partial<Row>) => void };

export function useDraft(props: Props): Draft {
  const { view, canMove } = props;
  const editor = useRow({ cells: blank(view), sent: [], refusals: 0, notice: "" });
  const { now, change } = editor;
  const press = (key: string): boolean => {
    if (!canMove || !/^(\p{L}|Enter|Backspace)$/u.test(key)) return false;
    if (key === "Enter") submit(editor, props);
    else change(key === "Backspace" ? erased(now().cells) : filled(now().cells, key, view));
    return true;
  };
  return {
    ...now(),
    set: (cells) => change({ cells, notice: "" }),
    write(text) {
      change(filled(blank(view), text, view));
      return now().cells.join("");
    },
    press,
  };
}

/** Keys can come faster than renders, so the newest row is kept at hand. */
function useRow(first: Row): Editor {
  const [, show] = useState(first);
  const row = useRef(first);
  return {
    now: () => row.current,
    change: (changes) => show(row.current = { ...row.current, ...changes }),
  };
}

async function submit({ now, change }: Editor, { view, seat, move }: Props): Promise<void> {
  const { cells, sent, refusals } = now();
  const word = cells.join("");
  if (!word || sent.includes(word)) return;
  const notice = repeatNotice(view, seat, word);
  if (notice) return change({ notice, refusals: refusals + 1 });
  change({ cells: blank(view), sent: [...sent, word], notice: "" });
  const { ok } = await move(word);
  change({ sent: now().sent.filter((each) => each !== word) });
  if (!ok) change({ refusals: now().refusals + 1, ...!now().cells.some(Boolean) && { cells } });
}

function blank({ length }: WordleView): string[] {
  return Array<string>(length).fill("");
}

function erased(cells: readonly string[]): Partial<Row> {
  const last = cells.findLastIndex(Boolean);
  return { cells: cells.map((letter, at) => at === last ? "" : letter), notice: "" };
}

function filled(cells: readonly string[], text: string, view: WordleView): Partial<Row> {
  const alphabet = alphabetOf(view);
  const folded = fold(text, alphabet);
  const letters = [...folded].filter((letter) => isSpelledIn(letter, alphabet));
  const stranger = strangerIn(folded, alphabet);
  return {
    cells: cells.map((letter) => letter || (letters.shift() ?? "")),
    notice: stranger ? notALetter(stranger, alphabet) : "",
  };
}
