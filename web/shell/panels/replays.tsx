// This table's finished matches, move by move.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import type { MatchSummary, ReplayMessage } from "../../../src/protocol/messages.ts";
import { count, listOf } from "../../../src/core/text/wording.ts";
import { useMessages, useTable } from "../context.ts";
import { GameBoard } from "../match/match.tsx";

const AUTOPLAY_MS = 800;

export function Replays(): VNode {
  const known = useTable();
  const [matches, setMatches] = useState<readonly MatchSummary[] | null>(null);
  const [chosen, choose] = useState<MatchSummary | null>(null);
  useMessages((message) => message.type === "replays" && setMatches(message.matches));
  useEffect(() => void known.client.request({ type: "replays" }), []);
  if (chosen) return <Player match={chosen} />;
  return (
    <div class="stack">
      {matches?.length === 0 && <p>No match has finished at this table yet.</p>}
      {matches?.map((match) => (
        <button type="button" key={match.id} onClick={() => choose(match)}>
          {aboutGame(known, match.game)?.title}: {listOf(match.players)},{" "}
          {count(match.moves, "move")}
        </button>
      ))}
    </div>
  );
}

/** Runs from step 0 to `last`, by itself or by hand. */
function usePlayhead(
  last: number,
): { step: number; playing: boolean; setStep: (step: number) => void; toggle: () => void } {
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
  return { step, playing, setStep, toggle };
}

function Player({ match: { id, moves } }: { match: MatchSummary }): VNode {
  const { step, playing, setStep, toggle } = usePlayhead(moves);
  const frame = useFrame(id, step);
  return (
    <div class="match replay">
      <div class="row">
        <button type="button" class="primary" onClick={toggle}>{playing ? "Pause" : "Play"}</button>
        <input
          type="range"
          aria-label="Move"
          max={moves}
          value={step}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        {step}/{moves}
      </div>
      <p>{frame?.caption}</p>
      {frame && <GameBoard state={frame.state} />}
    </div>
  );
}

/** Asks for one frame at a time, however fast the scrubber moves. */
function useFrame(match: string, step: number): ReplayMessage | null {
  const { client } = useTable();
  const [frame, setFrame] = useState<ReplayMessage | null>(null);
  const [asked, setAsked] = useState(-1);
  useMessages((message) => message.type === "replay" && setFrame(message));
  useEffect(() => {
    if (asked === step || asked !== (frame?.step ?? -1)) return;
    setAsked(step);
    client.request({ type: "replay", match, step });
  }, [step, frame]);
  return frame;
}
