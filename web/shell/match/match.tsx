import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sceneOf } from "../../../src/client/client_state.ts";
import type { Advice } from "../../../src/core/game.ts";
import type { StateMessage } from "../../../src/protocol/messages.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { type Open, useMessages, useTable } from "../context.ts";
import { usePreferences } from "../preferences.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { Ending } from "./ending.tsx";

export function Match({ open }: { open: Open }): VNode {
  const { state } = useTable();
  const { ending, seat, winners, players } = state;
  const mood = !ending || seat === null ? "" : winners.includes(seat) ? "won" : "lost";
  return (
    <div class={`match ${mood}`}>
      {seat === null && <Watching />}
      {state.view !== null && <GameBoard state={state} />}
      {ending && <Ending ending={ending} open={open} />}
      {!ending && seat !== null && players.length === 1 && <Hint />}
      <p class="unseen" role="status">{ending?.verdict}</p>
    </div>
  );
}

export function GameBoard({ state }: { state: StateMessage }): VNode {
  const { client } = useTable();
  const [preferences] = usePreferences(state.game);
  const { Play } = BOARDS[state.game];
  return <Play {...sceneOf(state, preferences)} move={(command) => client.move(command)} />;
}

function Watching(): VNode {
  const { you } = useTable();
  return (
    <div class="row quiet">
      You are watching.{you.seated
        ? " Your turn is coming."
        : <Ask request={{ type: "sit" }}>Play the next match</Ask>}
    </div>
  );
}

function Hint(): VNode {
  const [advice, setAdvice] = useState<Advice | null>(null);
  useMessages((message) => {
    if (message.type === "hint") setAdvice(message);
    if (message.type === "state") setAdvice(null);
  });
  return (
    <div class="hint">
      <Ask request={{ type: "hint" }}>Hint</Ask>
      <p role="status">
        {advice && (
          <>
            <b>{advice.command}</b> {advice.why}
          </>
        )}
      </p>
    </div>
  );
}
