import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toast } from "./toast.tsx";

type Props = { title: string; close: () => void; children: ComponentChildren };

/** It carries a toast of its own, since a modal dialog covers the page's. */
export function Dialog({ title, close, children }: Props): VNode {
  const [element, dismiss] = useModal();
  return (
    <dialog ref={element} aria-label={title} onClose={close}>
      <div class="heading">
        <h2>{title}</h2>
        <button type="button" onClick={dismiss}>Close</button>
        <Toast />
      </div>
      {children}
    </dialog>
  );
}

export function Question(
  { text, yes, close }: { text: string; yes: () => void; close: () => void },
): VNode {
  const [element, dismiss] = useModal();
  const agree = (): void => {
    dismiss();
    yes();
  };
  return (
    <dialog ref={element} class="question" role="alertdialog" aria-label={text} onClose={close}>
      <p>{text}</p>
      <div class="row fill">
        <button type="button" onClick={dismiss}>No</button>
        <button type="button" class="primary" onClick={agree}>Yes</button>
      </div>
    </dialog>
  );
}

function useModal(): [{ current: HTMLDialogElement | null }, () => void] {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return [element, () => element.current?.close()];
}
