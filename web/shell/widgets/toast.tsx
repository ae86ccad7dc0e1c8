import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useMessages, useTable } from "../context.ts";
import { inPageTerms } from "../page_terms.ts";

const SHOWN_MS = 2000;
const PER_CHARACTER_MS = 40;

/** The host's latest refusal or notice, for about as long as it takes to read. */
export function Toast(): VNode {
  const { client, link } = useTable();
  const element = useRef<HTMLDivElement>(null);
  const [said, say] = useState({ text: "" });
  useMessages((message) => {
    if (message.type === "hint") say({ text: "" });
    if (message.type !== "notice" && message.type !== "refused") return;
    // Of the page's toast and a dialog's, only the one in front speaks.
    if (element.current?.closest("dialog") !== document.querySelector("dialog[open]")) return;
    say(
      message.type === "notice"
        ? message
        : { text: inPageTerms(message.reason, client.known.games) },
    );
  });
  useEffect(() => {
    if (!said.text) return;
    const timer = setTimeout(say, SHOWN_MS + PER_CHARACTER_MS * said.text.length, { text: "" });
    return () => clearTimeout(timer);
  }, [said]);
  const text = link === "reconnecting" ? "Reconnecting… Your place is kept." : said.text;
  return <div class="toast" role="alert" ref={element}>{text ? <p>{text}</p> : null}</div>;
}
