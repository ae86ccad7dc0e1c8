import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame } from "../../src/client/client_state.ts";
import { count, stopwatch } from "../../src/core/text/wording.ts";
import { type AtTable, useTable } from "../shell/context.ts";
import { hasSeat } from "../shell/series/places.ts";
import { useStandings } from "../shell/series/standings.tsx";
import { useLingering, useNow } from "../shell/hooks.ts";
import { BetweenRounds } from "./between_rounds.tsx";
import { Lobby } from "./lobby.tsx";
import { Answer } from "./answer.tsx";
import { Podium } from "./podium.tsx";
import { Round } from "./round.tsx";
import { play, Speaker, useTune } from "./sound.ts";

const URGENT_SECONDS = 10;
/** The last round's answer and places have their moment before the podium. */
const LAST_LOOK_MS = 4500;

export function Stage(): VNode {
  const known = useTable();
  const [speaker, setSpeaker] = useState<AudioContext | null>(null);
  const showsRound = useLingering(known.state.status === "playing", LAST_LOOK_MS);
  useFreshStandings(known);
  const isTimed = known.state.status === "playing" && !known.table.series?.unranked;
  const notice = known.link === "open" ? known.table.paused && "Paused" : "Reconnecting…";
  return (
    <Speaker.Provider value={speaker}>
      <div class="tv-stage">
        <header>
          <Title showsRound={showsRound} />
          <div class="tv-clock" role="timer">
            {notice ? <strong>{notice}</strong> : isTimed && <Clock />}
          </div>
          <div>
            <Address />
            <SoundSwitch speaker={speaker} change={setSpeaker} />
          </div>
        </header>
        <main>{sceneFor(known, showsRound)}</main>
      </div>
    </Speaker.Provider>
  );
}

/** The host sends standings after a round, so a name changed or removed since must be asked for. */
function useFreshStandings(known: AtTable): void {
  const isCurrent = hasSeat(known);
  const stale = useStandings()?.rows.filter(({ name }) => !isCurrent(name)).length;
  useEffect(() => void (stale && known.client.request({ type: "standings" })), [stale]);
}

function sceneFor({ table: { series }, state, standings }: AtTable, showsRound: boolean): VNode {
  const own = standings?.series === series?.id ? standings : null;
  if (state.status === "playing") return <Round key={state.match} />;
  if (series?.phase === "waiting") return <BetweenRounds series={series} standings={own} />;
  if (series?.unranked) return <Answer large />;
  if (own?.final && !showsRound) return <Podium {...own} />;
  return state.status === "over" ? <Round key={state.match} /> : <Lobby />;
}

/** Between rounds it names the series, since the scene passes from one game to the next. */
function Title({ showsRound }: { showsRound: boolean }): VNode {
  const known = useTable();
  const { table: { series }, state } = known;
  const game = state.status === "lobby" ? "Parlor" : aboutGame(known)?.title;
  const last = series?.unranked ? "Well done, everyone!" : showsRound ? game : "Final standings";
  const title = series && { waiting: series.title, playing: game, final: last }[series.phase];
  return (
    <div>
      <img src="/icon.svg" alt="" />
      <h1>{title ?? game}</h1>
      {series?.phase === "playing" && <p>Round {series.round} of {series.rounds}</p>}
      {series?.phase === "waiting" && (
        <p>{count(series.rounds - series.round + 1, "round")} to go</p>
      )}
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
  if (!invitation || (state.status === "lobby" && !table.series) || table.rules.locked) return null;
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
