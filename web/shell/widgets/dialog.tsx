import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toast } from "./toast.tsx";

type Props = { title: string; close: () => void; children: ComponentChildren };

/** It carries a toast of its own, since a modal dialog covers the page's. */
export function Dialog({ title, close, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={close}>
      <div class="row">
        <h2>{title}</h2>
        <button type="button" onClick={() => element.current?.close()}>Close</button>
      </div>
      {children}
      <Toast />
    </dialog>
  );
}
