// The page once you are in: header, stage, company, and whichever dialog is open.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame, clockText } from "../../../src/client/client_state.ts";
import { type Open, type Panel, useTable } from "../context.ts";
import { rememberVisit } from "../entrance/visit.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { Match } from "../match/match.tsx";
import { Dialogs } from "../panels/dialogs.tsx";
import { Toast } from "../widgets/toast.tsx";
import { Company } from "./company.tsx";

export function Room(): VNode {
  const { state, you } = useTable();
  const [panel, open] = useState<Panel | null>(null);
  useEffect(() => open(null), [state.match]);
  return (
    <div class={`room ${you.invitation ? "shared" : ""}`}>
      <Header open={open} />
      <main>{state.status === "lobby" ? <Lobby /> : <Match key={state.match} open={open} />}</main>
      {you.invitation && <Company />}
      <Dialogs panel={panel} open={open} />
      <Toast />
    </div>
  );
}

function Header({ open }: { open: Open }): VNode {
  const known = useTable();
  const title = known.state.status !== "lobby" && aboutGame(known)?.title;
  const exit = (): void => {
    rememberVisit({ staying: false });
    known.client.leave();
  };
  return (
    <header>
      <img src="/icon.svg" alt="" width="28" height="28" />
      <h1>{title || "Parlor"}</h1>
      <Clock />
      <button type="button" aria-label="How to play" onClick={() => open("help")}>?</button>
      <button type="button" onClick={() => open("menu")}>Menu</button>
      <button type="button" onClick={exit}>Exit</button>
    </header>
  );
}

function Clock(): VNode {
  const known = useTable();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const urgent = known.state.closesInMs === null ? "" : "urgent";
  return <span class={`clock ${urgent}`} role="timer">{clockText(known, Date.now())}</span>;
}
