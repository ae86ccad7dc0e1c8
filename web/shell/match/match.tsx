import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useTable } from "../context.ts";
import { celebrate } from "./celebrate.ts";
import { Ending } from "./ending.tsx";
import { Follow, Lanes } from "./rivals.tsx";
import { Stage } from "./stage.tsx";

export function Match(): VNode {
  const { state, table } = useTable();
  const { ending, seat, placings, following, players, view } = state;
  const finished = placings?.find((each) => each.seat === seat)?.finished;
  const hasFinishedRound = table.series && seat !== null && state.lanes?.[seat].finished;
  useEffect(() => void (hasFinishedRound && celebrate()), [hasFinishedRound]);
  const mood = !ending || seat === null ? "" : finished ? "won" : "lost";
  return (
    <div class={`match ${mood} ${state.paused ? "paused" : ""}`}>
      <div class="boards">
        {seat === null && following !== null && players.length > 1 && (
          <Follow following={following} />
        )}
        {view === null ? <Lanes /> : <Stage key={following} state={state} />}
      </div>
      {ending && !table.series && <Ending ending={ending} />}
      <p class="unseen" role="status">{ending?.verdict}</p>
    </div>
  );
}
