import type { Hint, Screen } from "../../../core/screen/presenter.ts";
import { alphabetOf, fold, isSpelledIn, notALetter, strangerIn } from "../../shared/alphabet.ts";
import { typingHint } from "../../shared/terminal.ts";
import { repeatNotice } from "../reading.ts";
import { draw } from "./draw.ts";
import type { WordleView } from "../view_types.ts";

const KEYS: Hint[] = [["Enter", "guess"], ["Backspace", "erase"]];

/** The draft is the word being typed. */
export const screen: Screen<WordleView, string> = {
  blank: "",
  help: [["A-Z", "type"], ...KEYS, ["Escape", "clear the row"]],
  keys: (_typed, { view, canMove }) => canMove ? [typingHint(view), ...KEYS] : [],
  draw: (typed, scene, size) => draw({ ...scene, typed }, size),

  press(typed, key, { view, seat, canMove }) {
    if (!canMove) return null;
    if (key === "backspace" || key === "delete") return { draft: typed.slice(0, -1) };
    if (key === "enter" && typed) {
      const notice = repeatNotice(view, seat, typed);
      return notice ? { draft: typed, notice } : { draft: "", command: typed, ifRefused: typed };
    }
    if ((key === "escape" || key === "ctrl-u") && typed) return { draft: "" };
    if ([...key].length > 1) return null;
    const alphabet = alphabetOf(view);
    const letters = fold(key, alphabet);
    const stranger = strangerIn(letters, alphabet);
    if (stranger) return { draft: typed, notice: notALetter(stranger, alphabet) };
    if (!isSpelledIn(letters, alphabet)) return null;
    if (typed.length + letters.length <= view.length) return { draft: typed + letters };
    return { draft: typed, notice: `The word has only ${view.length} letters. Enter guesses it.` };
  },
};
