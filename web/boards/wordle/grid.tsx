import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type MarkedGuess, spokenMarks } from "../../../src/games/wordle/marks.ts";
import { boardResult } from "../../../src/games/wordle/reading.ts";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { BoardProps } from "../board.ts";
import type { Draft } from "./use_draft.ts";

type GridProps = { view: WordleView; seat: number; draft: Draft | null };

export function Grid({ view, seat, draft }: GridProps): VNode {
  const { rows } = view.boards[seat];
  const row = (_: unknown, at: number): VNode => {
    if (rows[at]) return <MarkedRow key={at} {...rows[at]} />;
    if (draft && at === rows.length) return <DraftRow key={at} {...draft} />;
    return (
      <div key={-at - 1} class="guess">
        {Array.from({ length: view.length }, (_, cell) => <span key={cell} class="tile" />)}
      </div>
    );
  };
  return <div class="grid">{Array.from({ length: view.tries }, row)}</div>;
}

export function PlayerCard(
  props: BoardProps<WordleView> & { player: number; draft: Draft | null },
): VNode {
  const { view, names, over, player, draft } = props;
  const foremost = over ? view.winner : view.turn;
  return (
    <figure class={foremost === player ? "foremost" : ""}>
      <figcaption>{view.winner === player && "★ "}{names[player]}</figcaption>
      <Grid view={view} seat={player} draft={draft} />
      <small>{boardResult(view.boards[player], view.tries)}</small>
    </figure>
  );
}

function MarkedRow(row: MarkedGuess): VNode {
  return (
    <div class="guess" role="img" aria-label={spokenMarks(row)}>
      {[...row.marks].map((mark, at) => (
        <span key={at} class={`tile marked ${mark}`} style={{ "--at": at }}>{row.word?.[at]}</span>
      ))}
    </div>
  );
}

/** Each refusal makes the row anew, which plays its shake again. */
function DraftRow({ cells, refusals }: Draft): VNode {
  const [refusalsBefore] = useState(refusals);
  return (
    <div class={`guess current ${refusals > refusalsBefore ? "refused" : ""}`} key={refusals}>
      {cells.map((letter, at) => (
        <span key={at} class={`tile ${letter && "typed"}`} data-cell={at} data-letter={letter}>
          {letter}
        </span>
      ))}
    </div>
  );
}
