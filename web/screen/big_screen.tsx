// The page at /?screen. It only ever watches, and keeps what it knows of itself in its own tab.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Identity } from "../../src/client/table_client.ts";
import { TableContext } from "../shell/context.ts";
import { lastVisit } from "../shell/entrance/visit.ts";
import { useClient } from "../shell/use_client.ts";
import { Stage } from "./stage.tsx";

const RETRY_MS = 3000;
const WORTH_RETRYING = ["ended", "locked", "busy", "unreachable"];

/** Also takes a password out of the address bar, which the room is looking at. */
function screenIdentity(typed?: string): Identity {
  const password = typed ?? new URLSearchParams(location.hash.slice(1)).get("password") ??
    history.state?.password ?? lastVisit().password;
  history.replaceState({ ...history.state, password }, "", location.pathname + location.search);
  return { name: "Big screen", role: "spectator", password, token: history.state.place?.token };
}

export function BigScreen(): VNode {
  const [identity, setIdentity] = useState(() => screenIdentity());
  const [client, known] = useClient(identity);
  const { you, table, state, closed } = known;
  const connect = (password?: string): void => setIdentity(screenIdentity(password));
  useEffect(() => {
    if (!closed || !WORTH_RETRYING.includes(closed.code)) return;
    const timer = setTimeout(() => connect(), RETRY_MS);
    return () => clearTimeout(timer);
  }, [closed]);
  if (closed || !you || !table || !state) {
    return (
      <NotConnected text={closed?.reason ?? "Connecting…"}>
        {closed?.code === "password" && <PasswordForm connect={connect} />}
      </NotConnected>
    );
  }
  return (
    <TableContext.Provider value={{ ...known, client, you, table, state }}>
      <Stage />
    </TableContext.Provider>
  );
}

function NotConnected({ text, children }: { text: string; children: ComponentChildren }): VNode {
  return (
    <main class="tv-middle">
      <img src="/icon.svg" alt="" />
      <h1>Parlor</h1>
      <p role="status">{text}</p>
      {children}
    </main>
  );
}

function PasswordForm({ connect }: { connect: (password: string) => void }): VNode {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    connect(String(new FormData(event.currentTarget).get("password")));
  };
  return (
    <form onSubmit={submit}>
      <label>
        Password <input name="password" type="password" required autofocus />
      </label>{" "}
      <button type="submit" class="primary">Show the big screen</button>
    </form>
  );
}
