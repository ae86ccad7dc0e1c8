import type { VNode } from "preact";
import { KEYBOARD_ROWS } from "../../../src/core/report.ts";
import { type Mark, MARK_MEANINGS } from "../../../src/games/wordle/marks.ts";
import { keepFocus } from "../use_keys.ts";
import type { Draft } from "./use_draft.ts";

/** It doubles as the rack that letters are dragged from. */
export function Keyboard({ known, draft }: { known: Record<string, Mark>; draft: Draft }): VNode {
  const [top, middle, bottom] = KEYBOARD_ROWS.map((row) =>
    [...row].map((letter) => letterKey(letter, known[letter], draft))
  );
  return (
    <div class="keyboard" onMouseDown={keepFocus}>
      <div>{top}</div>
      <div>{middle}</div>
      <div>
        <button type="button" class="wide" onClick={() => draft.press("Enter")}>Enter</button>
        {bottom}
        <button
          type="button"
          class="wide"
          aria-label="Backspace"
          onClick={() => draft.press("Backspace")}
        >
          ⌫
        </button>
      </div>
    </div>
  );
}

function letterKey(letter: string, mark: Mark | undefined, draft: Draft): VNode {
  return (
    <button
      type="button"
      class={mark}
      data-letter={letter}
      aria-label={mark && `${letter}, ${MARK_MEANINGS[mark]}`}
      onClick={() => draft.press(letter)}
    >
      {letter}
    </button>
  );
}
