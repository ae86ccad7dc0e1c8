import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { playAgainRequest } from "../../../src/client/forms.ts";
import { highScoreTable } from "../../../src/core/records.ts";
import type { Ending as EndingFacts } from "../../../src/protocol/messages.ts";
import { type Open, useTable } from "../context.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { Table } from "../widgets/report.tsx";
import { celebrate } from "./celebrate.ts";
import { Share } from "./share.tsx";

/** Lets a board finish showing the last move. */
const SUSPENSE_MS = 900;

export function Ending({ ending, open }: { ending: EndingFacts; open: Open }): VNode {
  const known = useTable();
  const { you } = known;
  const retry = aboutGame(known)?.retry;
  const card = useFanfare();
  return (
    <section class="ending card stack" ref={card}>
      <h2>{ending.verdict}</h2>
      <div class="row fill">
        {you.owner && <Ask request={playAgainRequest(known)} primary>Play again</Ask>}
        {you.owner && retry && <Ask request={{ type: "restart" }}>{retry}</Ask>}
        {you.owner && <button type="button" onClick={() => open("games")}>Change game</button>}
        {ending.canReview && <Ask request={{ type: "report", topic: "review" }}>Coach</Ask>}
        {ending.share && <Share text={ending.share} />}
      </div>
      {!you.owner && <p class="quiet">The owner starts the next match.</p>}
      <BestScores {...ending} />
    </section>
  );
}

function useFanfare(): { current: HTMLElement | null } {
  const { seat, winners } = useTable().state;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (seat === null ? winners.length > 0 : winners.includes(seat)) celebrate();
      card.current?.scrollIntoView({ block: "nearest" });
      if (document.activeElement === document.body) card.current?.querySelector("button")?.focus();
    }, SUSPENSE_MS);
    return () => clearTimeout(timer);
  }, []);
  return card;
}

function BestScores({ best, category, ranked }: EndingFacts): VNode | null {
  if (best.length === 0) return null;
  return (
    <div>
      <p class="quiet">High scores: {category}{ranked ? "" : ". This match is not ranked."}</p>
      <Table {...highScoreTable(best)} />
    </div>
  );
}
