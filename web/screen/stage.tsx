import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../src/client/client_state.ts";
import { stopwatch } from "../../src/core/text/wording.ts";
import { type AtTable, useTable } from "../shell/context.ts";
import { useNow } from "../shell/use_now.ts";
import { BetweenRounds } from "./between_rounds.tsx";
import { Lobby } from "./lobby.tsx";
import { Answer } from "./parts.tsx";
import { Podium } from "./podium.tsx";
import { Round } from "./round.tsx";
import { play, Speaker, useTune } from "./sound.ts";

const URGENT_SECONDS = 10;

export function Stage(): VNode {
  const known = useTable();
  const [speaker, setSpeaker] = useState<AudioContext | null>(null);
  const isTimed = known.state.status === "playing" && !known.table.series?.unranked;
  const notice = known.link === "open" ? known.table.paused && "Paused" : "Reconnecting…";
  return (
    <Speaker.Provider value={speaker}>
      <div class="tv-stage">
        <header>
          <Title />
          <div class="tv-clock" role="timer">
            {notice ? <strong>{notice}</strong> : isTimed && <Clock />}
          </div>
          <div>
            <Address />
            <SoundSwitch speaker={speaker} change={setSpeaker} />
          </div>
        </header>
        <main>{sceneFor(known)}</main>
      </div>
    </Speaker.Provider>
  );
}

function sceneFor({ table: { series }, state, standings }: AtTable): VNode {
  const own = standings?.series === series?.id ? standings : null;
  if (state.status === "playing") return <Round key={state.match} />;
  if (series?.phase === "waiting") return <BetweenRounds series={series} standings={own} />;
  if (series?.unranked) return <Answer large />;
  if (own?.final) return <Podium {...own} />;
  return state.status === "over" ? <Round key={state.match} /> : <Lobby />;
}

function Title(): VNode {
  const known = useTable();
  const { table: { series }, state } = known;
  const game = state.status === "lobby" ? undefined : aboutGame(known)?.title;
  const last = series?.unranked ? "Well done, everyone!" : "Final standings";
  // While a round is awaited, the one that has just ended is still on show.
  const round = series && series.round - Number(series.phase === "waiting");
  return (
    <div>
      <img src="/icon.svg" alt="" />
      <h1>{series?.phase === "final" ? last : game ?? "Parlor"}</h1>
      {series?.playing && round !== 0 && <p>Round {round} of {series.rounds}</p>}
    </div>
  );
}

function Clock(): VNode {
  const { state: { closesInMs, elapsedMs }, stateAt } = useTable();
  const since = useNow() - stateAt;
  const left = closesInMs === null ? null : Math.max(0, Math.ceil((closesInMs - since) / 1000));
  const isUrgent = left !== null && left <= URGENT_SECONDS;
  useTune("tick", isUrgent && left);
  if (left === null) return <span>{stopwatch(elapsedMs + since)}</span>;
  const share = Math.max(0, closesInMs! - since) / (closesInMs! + elapsedMs);
  return (
    <b class={isUrgent ? "tv-urgent" : ""}>
      {stopwatch(left * 1000)}
      <i style={{ transform: `scaleX(${share})` }} />
    </b>
  );
}

/** For latecomers. The lobby has it large. */
function Address(): VNode | null {
  const { you: { invitation }, state, table } = useTable();
  if (!invitation || state.status === "lobby" || table.rules.locked) return null;
  return (
    <p>
      Join at <b>{invitation.url.replace("http://", "")}</b>
    </p>
  );
}

type SwitchProps = { speaker: AudioContext | null; change: (to: AudioContext | null) => void };

function SoundSwitch({ speaker, change }: SwitchProps): VNode {
  const toggle = (): void => {
    speaker?.close();
    const next = speaker ? null : new AudioContext();
    if (next) play(next, "arrive");
    change(next);
  };
  return (
    <button type="button" aria-label="Sound" aria-pressed={speaker !== null} onClick={toggle}>
      <svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2">
        <path d="M3 9v6h4l5 4V5L7 9z" />
        <path d={speaker ? "M16 9q2 3 0 6m3-9q4 6 0 12" : "m16 9 6 6m0-6-6 6"} />
      </svg>
    </button>
  );
}
