import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hands a board the keys that are meant for it: not shortcuts, and not those that a field, a dialog
 * or a focused button would take. The handler gives true for a key that it used.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isForBoard(event) || !latest.current(event.key, event)) return;
      event.preventDefault();
      // The player has gone back to the board, so the next Enter must not press the last button.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

function isForBoard({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  const presses = key === "Enter" || key === " ";
  const takers = presses
    ? "input,select,textarea,button,summary,a,[role=button]"
    : "input,select,textarea";
  return !(target instanceof Element && target.closest(takers));
}

/** For `onMouseDown`: a clicked key takes no focus, so Enter does not press it again. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
