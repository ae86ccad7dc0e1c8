import type { ComponentChildren, VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Request } from "../../../src/protocol/requests.ts";
import { OpenPanel, useTable } from "../context.ts";
import { Question } from "./dialog.tsx";

type Requesting = {
  request: Request;
  /** Put first, for an act that cannot be undone. */
  question?: string | false;
  /** Called once the host has agreed. */
  after?: () => void;
};
type Props = Omit<Requesting, "after"> & {
  /** Whether the open panel closes once the host has agreed. */
  closes?: boolean;
  primary?: boolean;
  label?: string;
  children: ComponentChildren;
};

/** A button that sends one request to the host, however often it is tapped meanwhile. */
export function RequestButton({ closes, primary, label, children, ...requesting }: Props): VNode {
  const open = useContext(OpenPanel);
  const [ask, question] = useRequest({ ...requesting, after: () => closes && open(null) });
  return (
    <>
      <button type="button" class={primary ? "primary" : ""} aria-label={label} onClick={ask}>
        {children}
      </button>
      {question}
    </>
  );
}

/** Gives the act, and the question to draw while it is being put. */
export function useRequest({ request, question, after }: Requesting): [() => void, VNode | null] {
  const { client, state } = useTable();
  const [askedIn, setAskedIn] = useState<string | null>();
  const isSending = useRef(false);
  const send = async (): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    const answer = await client.request(request);
    isSending.current = false;
    if (answer.ok) after?.();
  };
  // A question about one match lapses when the next begins.
  const dialog = question && askedIn === state.match
    ? <Question text={question} yes={send} close={() => setAskedIn(undefined)} />
    : null;
  return [question ? () => setAskedIn(state.match) : send, dialog];
}
