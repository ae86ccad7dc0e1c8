import { useEffect, useRef, useState } from "preact/hooks";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { BoardProps } from "../board.ts";
import { useKeys } from "../use_keys.ts";

/** The row being filled. A drag can leave gaps, which are empty strings. */
export type Draft = {
  readonly cells: readonly string[];
  readonly refusals: number;
  readonly set: (cells: readonly string[]) => void;
  /** Takes a letter, "Enter" or "Backspace". Gives false for any other key. */
  readonly press: (key: string) => boolean;
};

export function useDraft({ view, canMove, move }: BoardProps<WordleView>): Draft {
  const blank = Array<string>(view.length).fill("");
  const [cells, set, current] = useCells(blank);
  const [refusals, setRefusals] = useState(0);
  const submit = async (sent: readonly string[]): Promise<void> => {
    set(blank);
    if ((await move(sent.join(""))).ok) return;
    if (!current().some(Boolean)) set(sent);
    setRefusals((count) => count + 1);
  };
  const press = (key: string): boolean => {
    if (!canMove || !/^([a-z]|Enter|Backspace)$/i.test(key)) return false;
    if (key !== "Enter") set(edited(current(), key));
    else if (current().some(Boolean)) submit(current());
    return true;
  };
  useKeys(press);
  usePaste(press);
  return { cells, refusals, set, press };
}

/** Keys can come faster than renders, so the newest cells are kept at hand too. */
function useCells(
  blank: readonly string[],
): [readonly string[], Draft["set"], () => readonly string[]] {
  const [cells, setCells] = useState(blank);
  const latest = useRef(cells);
  return [cells, (next) => setCells(latest.current = next), () => latest.current];
}

function edited(cells: readonly string[], key: string): readonly string[] {
  const erasing = key === "Backspace";
  const at = erasing ? cells.findLastIndex(Boolean) : cells.indexOf("");
  return cells.map((letter, index) => index !== at ? letter : erasing ? "" : key.toUpperCase());
}

function usePaste(press: Draft["press"]): void {
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!(target instanceof HTMLInputElement)) {
        [...clipboardData?.getData("text") ?? ""].forEach(press);
      }
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  });
}
