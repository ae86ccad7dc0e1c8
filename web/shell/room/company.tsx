// Who is here, the running score, and chat.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchingText } from "../../../src/client/client_state.ts";
import { MAX_CHAT_LENGTH } from "../../../src/protocol/limits.ts";
import { useTable } from "../context.ts";
import { Invite } from "../lobby/invite.tsx";

export function Company(): VNode {
  const { table, you, state } = useTable();
  return (
    <aside class="stack" aria-label="The table">
      <section class="card">
        <h2>Players</h2>
        <ul class="people">
          {table.players.toSorted((a, b) => b.points - a.points).map(({ name, points, away }) => (
            <li key={name} class={away ? "away" : ""}>
              <span>{name}{name === you.name ? " (you)" : away && " (away)"}</span>
              <b>{points}</b>
            </li>
          ))}
        </ul>
        <small>{watchingText(table)}</small>
      </section>
      <Chat />
      {(state.status === "lobby" ? you.owner : state.seat === null) && <Invite />}
    </aside>
  );
}

function Chat(): VNode {
  const { chat } = useTable();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat]);
  return (
    <section class="card chat">
      <h2>Chat</h2>
      <div role="log" aria-label="Chat" tabIndex={0} ref={log}>
        {chat.map((message) => (
          <p key={message}>
            <b>{message.from}</b> {message.text}
          </p>
        ))}
      </div>
      <ChatForm />
    </section>
  );
}

function ChatForm(): VNode {
  const { client } = useTable();
  const [text, setText] = useState("");
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    setText("");
    if (text.trim() && !(await client.request({ type: "chat", text })).ok) setText(text);
  };
  return (
    <form class="row" onSubmit={send}>
      <input
        aria-label="Message"
        placeholder="Say something"
        maxLength={MAX_CHAT_LENGTH}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">Send</button>
    </form>
  );
}
