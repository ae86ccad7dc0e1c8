import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { aboutGame, clockText } from "../../../src/client/client_state.ts";
import { type Panel, TabContext, useTable } from "../context.ts";
import { cameToWatch, rememberVisit } from "../entrance/visit.ts";
import { useNow } from "../hooks.ts";
import { Question } from "../widgets/dialog.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";

const URGENT_MS = 15_000;

type Props = { panel: Panel | null; offersChat: boolean };

export function Header({ panel, offersChat }: Props): VNode {
  const known = useTable();
  const { state, table: { series } } = known;
  const showsMatch = series ? state.status === "playing" : state.status !== "lobby";
  const hasNews = useUnreadChat(!offersChat || panel === "chat");
  return (
    <header>
      <img src="/icon.svg" alt="" width="28" height="28" />
      <div>
        <h1>{(showsMatch ? aboutGame(known)?.title : series?.title) ?? "Parlor"}</h1>
        {showsMatch && <Clock />}
      </div>
      <nav>
        <PanelButton panel="help" aria-label="How to play">?</PanelButton>
        {offersChat && (
          <PanelButton panel="chat" class={hasNews ? "news" : ""}>
            Chat
          </PanelButton>
        )}
        <PanelButton panel="menu">Menu</PanelButton>
        <Exit />
      </nav>
    </header>
  );
}

function useUnreadChat(isInSight: boolean): boolean {
  const { chat } = useTable();
  const latest = JSON.stringify(chat.slice(-2));
  const seen = useRef(latest);
  if (isInSight) seen.current = latest;
  return seen.current !== latest;
}

function Clock(): VNode {
  const known = useTable();
  const now = useNow();
  const { closesInMs } = known.state;
  const isUrgent = closesInMs !== null && closesInMs - (now - known.stateAt) < URGENT_MS;
  const mood = closesInMs === null ? "" : isUrgent ? "closing urgent" : "closing";
  return <span class={`clock ${mood}`} role="timer">{clockText(known, now)}</span>;
}

function Exit(): VNode {
  const { client, link } = useTable();
  const { held } = useContext(TabContext);
  const [isAsking, ask] = useState(false);
  const exit = (): void => {
    if (!cameToWatch()) rememberVisit({ staying: false });
    client.leave();
  };
  const wouldLoseMove = (): boolean => link !== "open" && held.size > 0;
  return (
    <>
      <button type="button" onClick={() => wouldLoseMove() ? ask(true) : exit()}>Exit</button>
      {isAsking && (
        <Question
          text="Your last move has not reached the host yet. Exit and lose it?"
          yes={exit}
          close={() => ask(false)}
        />
      )}
    </>
  );
}
