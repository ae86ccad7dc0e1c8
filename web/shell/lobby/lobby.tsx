import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame, waitingText } from "../../../src/client/client_state.ts";
import { LONELY_ADVICE, LONELY_AFTER_MS } from "../../../src/protocol/limits.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { useTable } from "../context.ts";
import { Invite } from "./invite.tsx";
import { Picker } from "./picker.tsx";

export function Lobby(): VNode {
  const known = useTable();
  const { you, table } = known;
  const about = aboutGame(known, table.plan.game);
  return (
    <div class="lobby stack">
      <h2>{you.owner ? "What shall we play?" : `Next up: ${about?.title ?? ""}`}</h2>
      {you.invitation && <p class="quiet" role="status">{waitingText(table, you.owner)}</p>}
      {you.owner && you.invitation && <LonelyAdvice />}
      {!you.seated && <Ask request={{ type: "sit" }} primary={!you.owner}>Sit down to play</Ask>}
      {you.owner ? <Picker /> : <p>{about?.rules[0]}</p>}
      {!you.owner && <Invite />}
    </div>
  );
}

function LonelyAdvice(): VNode | null {
  const { table } = useTable();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWaited, LONELY_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return waited && table.players.every(({ owner }) => owner)
    ? <p class="card">{LONELY_ADVICE}</p>
    : null;
}
