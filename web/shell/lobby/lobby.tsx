import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { aboutGame, waitingText } from "../../../src/client/client_state.ts";
import { count } from "../../../src/core/text/wording.ts";
import { LONELY_ADVICE, LONELY_AFTER_MS } from "../../../src/protocol/limits.ts";
import { type Open, useTable } from "../context.ts";
import { Invite } from "./invite.tsx";
import { Picker } from "./picker.tsx";

export function Lobby({ open }: { open: Open }): VNode {
  const { you, table } = useTable();
  return (
    <div class="lobby stack">
      {you.owner ? <h2>What shall we play?</h2> : <Welcome />}
      {you.invitation && (
        <p class="quiet" role="status">
          {count(table.players.length, "player")}. {waitingText(table, you.owner)}
        </p>
      )}
      {you.owner && you.invitation && <LonelyAdvice />}
      {you.owner ? <Picker open={open} /> : <Invite />}
    </div>
  );
}

/** The plan is told only where the table will start it by itself: an owner may still choose another. */
function Welcome(): VNode {
  const known = useTable();
  const { you, table: { plan, startsAt } } = known;
  const about = aboutGame(known, plan.game);
  if (startsAt === null) return <h2>{you.seated ? "You are in!" : "Welcome"}</h2>;
  return (
    <>
      <h2>Next up: {plan.series ? `a ${plan.series}` : about?.title}</h2>
      {!plan.series && <p>{about?.how}</p>}
    </>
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
