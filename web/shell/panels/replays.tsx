// This table's finished matches, move by move.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { localDate } from "../../../src/core/text/calendar.ts";
import { count, listOf } from "../../../src/core/text/wording.ts";
import type { MatchSummary, ReplayMessage } from "../../../src/protocol/messages.ts";
import { useMessages, useTable } from "../context.ts";
import { Stage } from "../match/stage.tsx";

const AUTOPLAY_MS = 800;
const NAMED_AT_MOST = 4;

export function Replays(): VNode {
  const { client, state } = useTable();
  const [matches, setMatches] = useState<readonly MatchSummary[] | null>(null);
  const [chosen, choose] = useState<MatchSummary | null>(null);
  useMessages((message) => message.type === "replays" && setMatches(message.matches));
  useEffect(() => void client.request({ type: "replays" }), [state.status]);
  if (chosen) return <Player match={chosen} back={() => choose(null)} />;
  return (
    <div class="stack">
      {matches?.length === 0 && <p>No match has finished at this table yet.</p>}
      {matches?.map((match) => (
        <Listed
          key={match.id}
          match={match}
          choose={() => choose(match)}
        />
      ))}
    </div>
  );
}

function Listed({ match, choose }: { match: MatchSummary; choose: () => void }): VNode {
  const { game, players, moves, updatedAt, result } = match;
  const who = players.length > NAMED_AT_MOST ? count(players.length, "player") : listOf(players);
  return (
    <button type="button" class="listed" onClick={choose}>
      <span>{aboutGame(useTable(), game)?.title}: {who}, {count(moves, "move")}</span>
      <small>
        {result && `${result} · `}
        <time>{localDate(updatedAt)}</time>
      </small>
    </button>
  );
}

type Playhead = {
  step: number;
  playing: boolean;
  goTo: (step: number) => void;
  toggle: () => void;
};

/** Runs from step 0 to `last`, by itself or by hand. */
function usePlayhead(last: number): Playhead {
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (step >= last) setPlaying(false);
    const timer = setTimeout(() => playing && setStep(step + 1), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  const toggle = (): void => {
    setPlaying(!playing);
    if (step >= last) setStep(0);
  };
  const goTo = (wanted: number): void => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(last, wanted)));
  };
  return { step, playing, goTo, toggle };
}

function Player({ match: { id, moves }, back }: { match: MatchSummary; back: () => void }): VNode {
  const { step, playing, goTo, toggle } = usePlayhead(moves);
  const frame = useFrame(id, step, back);
  if (!frame) return <p role="status">Fetching the replay…</p>;
  return (
    <div class="match replay">
      <div class="row">
        <button type="button" class="primary" onClick={toggle}>{playing ? "Pause" : "Play"}</button>
        <button type="button" aria-label="Previous move" onClick={() => goTo(step - 1)}>‹</button>
        <input
          type="range"
          aria-label="Move"
          max={moves}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button type="button" aria-label="Next move" onClick={() => goTo(step + 1)}>›</button>
        {step}/{moves}
      </div>
      <p role="status">{frame.caption}</p>
      {frame.state.view !== null && <Stage state={frame.state} />}
    </div>
  );
}

/** Asks for one frame at a time, however fast the scrubber moves. The toast tells of a refusal. */
function useFrame(match: string, step: number, refused: () => void): ReplayMessage | null {
  const { client } = useTable();
  const [frame, setFrame] = useState<ReplayMessage | null>(null);
  const [asked, setAsked] = useState(-1);
  useMessages((message) => message.type === "replay" && setFrame(message));
  useEffect(() => {
    if (asked === step || asked !== (frame?.step ?? -1)) return;
    setAsked(step);
    client.request({ type: "replay", match, step }).then(({ ok }) => ok || refused());
  }, [step, frame]);
  return frame;
}
