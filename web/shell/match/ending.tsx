import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { playAgainRequest } from "../../../src/client/forms.ts";
import { highScoreTable } from "../../../src/core/records.ts";
import { ordinal } from "../../../src/core/text/wording.ts";
import type { Ending as EndingFacts } from "../../../src/protocol/messages.ts";
import { useKeys } from "../../boards/use_keys.ts";
import { type AtTable, useTable } from "../context.ts";
import { useAfter } from "../hooks.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { Table } from "../widgets/report.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";
import { celebrate } from "./celebrate.ts";
import { unrankedText } from "./stakes.ts";
import { Share } from "./share.tsx";

/** Lets a board finish showing the last move, and the player's hands come to rest. */
const SUSPENSE_MS = 900;

export function Ending({ ending }: { ending: EndingFacts }): VNode {
  const known = useTable();
  const { you } = known;
  const retry = aboutGame(known)?.retry;
  const [card, isReady] = useCelebration();
  return (
    <section class="ending card stack" ref={card} style={isReady ? "" : "pointer-events:none"}>
      <h2>{ending.verdict}</h2>
      {ending.clue && (
        <p>
          <b translate={false}>{ending.answer}</b>: {ending.clue}
        </p>
      )}
      <p class="quiet">{footnote(known)}</p>
      <div class="row fill">
        {you.owner && (
          <RequestButton request={playAgainRequest(known)} primary>Play again</RequestButton>
        )}
        {you.owner && retry && <RequestButton request={{ type: "restart" }}>{retry}</RequestButton>}
        {you.owner && <PanelButton panel="games">Change game</PanelButton>}
        {ending.canReview && (
          <RequestButton request={{ type: "report", topic: "review" }}>Coach</RequestButton>
        )}
        {ending.share && <Share text={ending.share} />}
      </div>
      <Placings />
      <BestScores {...ending} />
    </section>
  );
}

/** Until it is ready the card takes no tap and no focus, since those were meant for the match. */
function useCelebration(): [{ current: HTMLElement | null }, boolean] {
  const { seat, winners } = useTable().state;
  const hasWon = seat === null ? winners.length > 0 : winners.includes(seat);
  const card = useRef<HTMLElement>(null);
  const [isReady, setReady] = useState(false);
  const [keysTyped, setKeysTyped] = useState(0);
  useKeys(() => {
    if (!isReady) setKeysTyped(keysTyped + 1);
    return false;
  });
  useAfter(SUSPENSE_MS, () => {
    setReady(true);
    if (hasWon) celebrate();
    if (document.activeElement === document.body) card.current?.querySelector("button")?.focus();
  }, keysTyped);
  return [card, isReady];
}

function footnote(known: AtTable): string {
  const { state: { seat, placings, ranked }, you } = known;
  const own = placings?.find((each) => each.seat === seat);
  return [
    own?.finished && placings!.length > 1 &&
    `You came ${ordinal(own.place)} of ${placings!.length}.`,
    own && !ranked && unrankedText(known),
    !you.owner && "The owner starts the next match.",
  ].filter(Boolean).join(" ");
}

function Placings(): VNode | null {
  const { placings, players } = useTable().state;
  if (!placings || placings.length < 2) return null;
  const rows = placings.map((
    { seat, place, finished },
  ) => [String(place), players[seat], finished ? "yes" : "no"]);
  return (
    <details>
      <summary>Places in this match</summary>
      <Table columns={["#", "Name", "Finished"]} rows={rows} />
    </details>
  );
}

function BestScores({ best, category }: EndingFacts): VNode | null {
  if (best.length === 0) return null;
  return (
    <details>
      <summary>All-time best: {category}</summary>
      <Table {...highScoreTable(best)} />
    </details>
  );
}
