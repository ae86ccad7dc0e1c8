import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Plain HTTP has no clipboard API, so the text is shown, selected, and copied the old way. */
export function Share({ text }: { text: string }): VNode {
  const [presses, setPresses] = useState(0);
  const [copied, setCopied] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!area.current) return;
    area.current.focus();
    area.current.setSelectionRange(0, text.length);
    setCopied(document.execCommand("copy"));
  }, [presses]);
  return (
    <>
      <button type="button" onClick={() => setPresses(presses + 1)}>Share</button>
      {presses > 0 && (
        <label class="share stack">
          <span role="status">
            {copied ? "Copied. Paste it to a friend." : "Copy the selected text."}
          </span>
          <textarea ref={area} readOnly rows={text.split("\n").length} value={text} />
        </label>
      )}
    </>
  );
}
