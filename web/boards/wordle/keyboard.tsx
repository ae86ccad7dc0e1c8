import type { VNode } from "preact";
import { type Mark, MARK_MEANINGS } from "../../../src/games/wordle/marks.ts";
import { keepFocus } from "../use_keys.ts";
import type { Draft } from "./use_draft.ts";

type Props = { rows: readonly string[]; known: Record<string, Mark>; draft: Draft };

/** It doubles as the rack that letters are dragged from. */
export function Keyboard({ rows, known, draft }: Props): VNode {
  const keys = rows.map((row) => [...row].map((letter) => letterKey(letter, known[letter], draft)));
  const wideKey = (key: string, label: string): VNode => (
    <button
      type="button"
      class="wide"
      aria-label={key}
      onClick={() => draft.press(key)}
    >
      {label}
    </button>
  );
  const across = Math.max(10, ...rows.map((row) => row.length), keys.at(-1)!.length + 2);
  const enter = wideKey("Enter", keys.at(-1)!.length + 3 > across ? "↵" : "Enter");
  return (
    <div class="keyboard" translate={false} style={{ "--keys": across }} onMouseDown={keepFocus}>
      {keys.slice(0, -1).map((row, at) => <div key={at}>{row}</div>)}
      <div>{enter}{keys.at(-1)}{wideKey("Backspace", "⌫")}</div>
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
