import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame, waitingText } from "../../../src/client/client_state.ts";
import { count } from "../../../src/core/text/wording.ts";
import { LONELY_ADVICE, LONELY_AFTER_MS } from "../../../src/protocol/limits.ts";
import { useTable } from "../context.ts";
import { useAfter } from "../hooks.ts";
import { GameIcon } from "../widgets/game_icon.tsx";
import { Invite } from "./invite.tsx";
import { Picker } from "./picker.tsx";
import { PARTY_BLURB } from "./setup.tsx";

export function Lobby(): VNode {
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
      {you.owner ? <Picker /> : <Invite />}
    </div>
  );
}

/** One game is named only where the table will start it by itself: an owner may choose another. */
function Welcome(): VNode {
  const known = useTable();
  const { you, table: { plan, startsAt } } = known;
  const about = aboutGame(known, plan.game);
  const greeting = you.seated ? "You are in!" : "Welcome";
  const isNamed = startsAt !== null && !plan.series;
  return (
    <>
      <h2>{isNamed ? `Next up: ${about?.title}` : greeting}</h2>
      {isNamed && <p>{about?.how}</p>}
      {plan.series === "party" && (
        <p class="card party-games">
          {known.games.map(({ id }) => <GameIcon key={id} game={id} />)}
          <b>{PARTY_BLURB}</b>
        </p>
      )}
    </>
  );
}

function LonelyAdvice(): VNode | null {
  const { table } = useTable();
  const [waited, setWaited] = useState(false);
  useAfter(LONELY_AFTER_MS, () => setWaited(true));
  return waited && table.players.every(({ owner }) => owner)
    ? <p class="card">{LONELY_ADVICE}</p>
    : null;
}
