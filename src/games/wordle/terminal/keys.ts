import { foldedCapitals } from "../../../core/text/plain_text.ts";
import type { Hint, Screen } from "../../../core/screen/presenter.ts";
import { draw } from "./draw.ts";
import type { WordleView } from "../view_types.ts";

const KEYS: Hint[] = [["A-Z", "type"], ["Enter", "guess"], ["Backspace", "erase"]];

/** The draft is the word being typed. */
export const screen: Screen<WordleView, string> = {
  blank: "",
  help: [...KEYS, ["Escape", "clear the row"]],
  keys: (_typed, { canMove }) => canMove ? KEYS : [],
  draw: (typed, scene, size) => draw({ ...scene, typed }, size),

  press(typed, key, { view, canMove }) {
    if (!canMove) return null;
    if (key === "backspace" || key === "delete") return { draft: typed.slice(0, -1) };
    if (key === "enter" && typed) return { draft: "", command: typed, ifRefused: typed };
    if ((key === "escape" || key === "ctrl-u") && typed) return { draft: "" };
    const letter = foldedCapitals(key);
    if (!/^[A-Z]$/.test(letter)) return null;
    if (typed.length < view.length) return { draft: typed + letter };
    return { draft: typed, notice: `The word has only ${view.length} letters. Enter guesses it.` };
  },
};
