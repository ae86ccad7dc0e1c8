// Who is here, the running score, and chat.
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchingText } from "../../../src/client/client_state.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from "../../../src/protocol/limits.ts";
import { TabContext, useTable } from "../context.ts";
import { cameToWatch, NAMELESS, spectatorIdentity } from "../entrance/visit.ts";
import { Invite } from "../lobby/invite.tsx";
import { useStandings } from "../series/standings.tsx";

const FEW = 8;

export function Company(): VNode {
  const { table, you, state } = useTable();
  return (
    <div class="company stack">
      {state.status === "lobby" && you.owner && <Invite />}
      <section class="card">
        <h2>Players ({table.players.length})</h2>
        <Players />
        <small>{watchingText(table)}</small>
      </section>
      <Chat />
      {state.status !== "lobby" && state.seat === null && <Invite />}
    </div>
  );
}

/** With their points in a series, and otherwise their wins. */
function Players(): VNode {
  const { table, you } = useTable();
  const scores = new Map(useStandings()?.rows.map(({ name, score }) => [name, score]));
  const players = table.players.map((each) =>
    table.series ? { ...each, points: scores.get(each.name) ?? 0 } : each
  );
  return (
    <ul class={`people ${players.length > FEW ? "many" : ""}`} tabIndex={0} aria-label="Players">
      {players.sort((a, b) =>
        b.points - a.points
      ).map(({ name, points, away }) => (
        <li key={name} class={name === you.name ? "own" : away ? "away" : ""}>
          <span>{name}{name === you.name ? " (you)" : away && " (away)"}</span>
          {points > 0 && <b>{points}</b>}
        </li>
      ))}
    </ul>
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
      <NameForm />
    </section>
  );
}

function ChatForm(): VNode {
  const { client, you, table: { rules } } = useTable();
  const [text, setText] = useState("");
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    setText("");
    if (text.trim() && !(await client.request({ type: "chat", text })).ok) setText(text);
  };
  if (!you.owner && rules.chat !== "everyone" && (rules.chat === "nobody" || !you.seated)) {
    return (
      <p class="quiet">{rules.chat === "nobody" ? "Chat is off." : "Chat is for players only."}</p>
    );
  }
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

/** Someone who came by the watching link was asked for no name. */
function NameForm(): VNode | null {
  const { you } = useTable();
  const { enter } = useContext(TabContext);
  if (!cameToWatch() || you.seated || you.owner || !you.name.startsWith(NAMELESS)) return null;
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    enter(spectatorIdentity(String(new FormData(event.currentTarget).get("name"))));
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        name="name"
        aria-label="Your name"
        placeholder="Your name"
        maxLength={MAX_NAME_LENGTH}
        required
      />
      <button type="submit">Use it</button>
    </form>
  );
}
