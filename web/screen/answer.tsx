// What several scenes share.
import type { VNode } from "preact";
import { BOARDS } from "../boards/catalog.ts";
import { useTable } from "../shell/context.ts";
import { raceVerdict } from "../shell/series/places.ts";
import { fontFor, rem, STAGE_WIDTH } from "./layout.ts";

export function GameIcon({ game }: { game: string }): VNode {
  const Icon = BOARDS[game]?.Icon;
  return <svg class="tv-icon" viewBox="0 0 48 48" aria-hidden="true">{Icon && <Icon />}</svg>;
}

/** How a match ended: its answer in tiles, or else its verdict. */
export function Answer({ large = false }: { large?: boolean }): VNode | null {
  const { state, table } = useTable();
  if (!state.ending) return null;
  const { answer, clue, verdict } = state.ending;
  const letters = answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const caption = clue ?? (table.series?.unranked ? null : raceVerdict(state)) ?? verdict;
  return (
    <div class="tv-answer">
      {answer && (
        <h2
          aria-label={answer}
          dir="auto"
          translate={false}
          style={{ fontSize: rem(Math.min(large ? 9 : 4, STAGE_WIDTH / 1.45 / letters.length)) }}
        >
          {letters.map((letter, at) => (
            <span key={at} class={letter.trim() && "tv-turn"} style={{ "--at": at }}>{letter}</span>
          ))}
        </h2>
      )}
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
