import type { VNode } from "preact";
import { useTable } from "../shell/context.ts";
import { raceVerdict } from "../shell/series/places.ts";
import { fontFor, rem, STAGE_WIDTH } from "./layout.ts";

/** How a match ended: its answer in tiles, or else its verdict. */
export function Answer({ large = false }: { large?: boolean }): VNode | null {
  const known = useTable();
  const { state, table } = known;
  if (!state.ending) return null;
  const { answer, clue, verdict } = state.ending;
  const caption = clue ?? (table.series?.unranked ? null : raceVerdict(known)) ?? verdict;
  return (
    <div class="tv-answer">
      {answer && <Tiles answer={answer} largest={large ? 9 : 4} />}
      <p
        class={answer ? "" : "tv-clue"}
        dir="auto"
        style={fontFor(caption, STAGE_WIDTH * (large ? 2.5 : 1), answer && !large ? 1.8 : 3.6)}
      >
        {caption}
      </p>
    </div>
  );
}

function Tiles({ answer, largest }: { answer: string; largest: number }): VNode {
  const letters = answer.match(/\P{M}\p{M}*/gu) ?? [];
  const fontSize = rem(Math.min(largest, STAGE_WIDTH / 1.45 / letters.length));
  return (
    <h2 aria-label={answer} dir="auto" translate={false} style={{ fontSize }}>
      {letters.map((letter, at) => (
        <span key={at} class={letter.trim() && "tv-turn"} style={{ "--at": at }}>{letter}</span>
      ))}
    </h2>
  );
}
