import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../use_keys.ts";
import type { Draft } from "./use_draft.ts";

/**
 * Dead keys, input methods and phone keyboards give their text only to a field, so an unseen one
 * holds the row, and the focus while nothing else wants it.
 */
export function Typing({ draft }: { draft: Draft }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const composing = useRef<string | null>(null);
  const text = draft.cells.join("");
  useKeys(draft.press);
  useLayoutEffect(() => {
    const input = field.current!;
    // Setting the value ends a composition, which is wanted only once the row has moved on.
    if (composing.current !== text) {
      input.value = text;
      composing.current = null;
    }
    if (document.activeElement === document.body) input.focus({ preventScroll: true });
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const composed = event.isComposing || event.ctrlKey || event.metaKey || event.altKey;
    if (!composed && draft.press(event.key)) event.preventDefault();
  };
  const onInput = (event: InputEvent & { currentTarget: HTMLInputElement }): void => {
    const letters = draft.write(event.currentTarget.value);
    composing.current = event.isComposing ? letters : null;
  };
  return <input ref={field} {...FIELD} onKeyDown={onKeyDown} onInput={onInput} />;
}

/** A phone's own keyboard stays down until the row is tapped. */
const FIELD = {
  class: "typing",
  inputMode: "none",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
  enterKeyHint: "go",
  "aria-label": "Your guess",
} as const;

export function raiseKeyboard(): void {
  const input = document.querySelector<HTMLInputElement>(".wordle:not(.dragging) .typing");
  input?.blur();
  input?.setAttribute("inputmode", "text");
  input?.focus({ preventScroll: true });
}
