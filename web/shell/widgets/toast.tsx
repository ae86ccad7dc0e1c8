import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMessages, useTable } from "../context.ts";

const SHOWN_MS = 2000;
const PER_CHARACTER_MS = 40;

/** The host's latest refusal or notice, for about as long as it takes to read. */
function useComplaint(): string {
  const [complaint, setComplaint] = useState({ text: "" });
  useMessages((message) => {
    if (message.type === "refused") setComplaint({ text: message.reason });
    if (message.type === "notice") setComplaint(message);
  });
  useEffect(() => {
    if (!complaint.text) return;
    const timer = setTimeout(setComplaint, SHOWN_MS + PER_CHARACTER_MS * complaint.text.length, {
      text: "",
    });
    return () => clearTimeout(timer);
  }, [complaint]);
  return complaint.text;
}

export function Toast(): VNode {
  const complaint = useComplaint();
  const text = useTable().link === "reconnecting" ? "Reconnecting… Your place is kept." : complaint;
  return <div class="toast" role="alert">{text && <p>{text}</p>}</div>;
}
