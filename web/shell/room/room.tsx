// The page once you are in: header, the line that says where you stand, the scene, and company.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OpenPanel, type Panel, useTable } from "../context.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { Match } from "../match/match.tsx";
import { Dialogs } from "../panels/dialogs.tsx";
import { Interval } from "../series/interval.tsx";
import { Podium } from "../series/podium.tsx";
import { useLingering, useRedrawOn } from "../hooks.ts";
import { Company } from "./company.tsx";
import { Header } from "./header.tsx";
import { Situation } from "./situation.tsx";

const ROOMY = matchMedia("(min-width: 56rem) and (min-height: 32rem)");
/** Lets a board finish showing the last move of a round. */
const LAST_LOOK_MS = 1800;
/** Time to read the last answer, and for the big screen to be first with the winner. */
const PODIUM_AFTER_MS = 6000;

export function Room(): VNode {
  const { state, table, you } = useTable();
  const [panel, open] = useState<Panel | null>(null);
  useRedrawOn("change", ROOMY);
  const isRoomy = ROOMY.matches;
  const isLobby = state.status === "lobby" && !table.series;
  const hasCompany = you.invitation !== null && (isRoomy || isLobby);
  return (
    <OpenPanel.Provider value={open}>
      <div class={`room ${isLobby ? "waiting" : ""} ${hasCompany && isRoomy ? "shared" : ""}`}>
        <Header offersChat={you.invitation !== null && !hasCompany} panel={panel} />
        <Situation key={state.match} />
        <main>{isLobby ? <Lobby /> : <Scene key={state.match} />}</main>
        {hasCompany && (
          <aside aria-label="The table">
            <Company />
          </aside>
        )}
        <Dialogs panel={panel} />
      </div>
    </OpenPanel.Provider>
  );
}

/** Lives for one match, and for what follows it in a series. */
function Scene(): VNode {
  const { state, table: { series } } = useTable();
  const isPlaying = state.status === "playing";
  const showsBoard = useLingering(isPlaying, LAST_LOOK_MS);
  const isTooSoon = useLingering(isPlaying, PODIUM_AFTER_MS);
  if (!series || showsBoard) return <Match />;
  if (series.phase !== "final") return <Interval series={series} />;
  return <Podium {...{ series, isTooSoon }} />;
}
