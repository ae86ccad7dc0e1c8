import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isMiss } from "../../../src/games/hangman/reading.ts";
import type { HangmanView } from "../../../src/games/hangman/view_types.ts";
import type { BoardProps } from "../board.ts";
import { keepFocus, useKeys } from "../use_keys.ts";

type Props = BoardProps<HangmanView>;

/** Typing anywhere on the page lands in this box. */
export function Entry({ view, move }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [label, action] = entryWording(view);
  useKeys((key) => {
    if (/^([\p{L}\d]|Enter|Backspace|Dead|Process)$/u.test(key)) input.current?.focus();
    return false;
  });
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const command = input.current?.value || (view.candidates === 1 && "finish");
    if (command) move(command);
    event.currentTarget.reset();
  };
  const masked = view.pattern ? {} : { type: "password" } as const;
  return (
    <form class="row" onSubmit={submit}>
      <input
        ref={input}
        {...masked}
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
      />
      <button type="submit" class="primary">{action}</button>
    </form>
  );
}

function entryWording({ pattern, candidates }: HangmanView): [label: string, action: string] {
  if (!pattern) return ["Secret word", "Set"];
  if (candidates === 1) return ["One word is left", "Finish"];
  return [candidates ? "Tap a bar, or type 3 e" : "A letter, or the word", "Guess"];
}

export function Letters({ view, canMove, move, rows }: Props & { rows: readonly string[] }): VNode {
  const key = (letter: string): VNode => {
    const guess = view.guesses.find(({ text }) => text === letter);
    return (
      <button
        type="button"
        class={guess && (isMiss(guess) ? "miss" : "hit")}
        disabled={!canMove || !!guess}
        onClick={() => move(letter)}
      >
        {letter}
      </button>
    );
  };
  const across = Math.max(10, ...rows.map((row) => row.length));
  return (
    <div class="letters" translate={false} style={{ "--keys": across }} onMouseDown={keepFocus}>
      {rows.map((row) => <div key={row}>{[...row].map(key)}</div>)}
    </div>
  );
}
