import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alphabetOf, isRightToLeft, withFinalForms } from "../../../src/games/shared/alphabet.ts";
import { isSolved, type MarkedGuess, spokenMarks } from "../../../src/games/wordle/marks.ts";
import { boardResult } from "../../../src/games/wordle/reading.ts";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { BoardProps } from "../board.ts";
import { raiseKeyboard } from "./typing.tsx";
import type { Draft } from "./use_draft.ts";

type GridProps = { view: WordleView; draft: Draft | null; height: number };

export function Grid({ view, seat, draft, height }: GridProps & { seat: number }): VNode {
  const { rows } = view.boards[seat];
  const played = view.turn === null ? rows : view.boards.flatMap((board) => board.rows);
  const waiting = draft?.sent.filter((sent) => !played.some(({ word }) => word === sent)) ?? [];
  const row = (_: unknown, at: number): VNode => {
    const sent = waiting[at - rows.length];
    if (rows[at]) return <MarkedRow key={at} {...rows[at]} />;
    if (sent) return <WaitingRow key={at} word={sent} />;
    if (draft && at === rows.length + waiting.length) return <DraftRow key={at} {...draft} />;
    return (
      <div key={-at - 1} class="guess">
        {Array.from({ length: view.length }, (_, cell) => <span key={cell} class="tile" />)}
      </div>
    );
  };
  return (
    <div class="grid" translate={false} dir={isRightToLeft(alphabetOf(view)) ? "rtl" : "ltr"}>
      {Array.from({ length: height }, row)}
    </div>
  );
}

export function PlayerCard(props: BoardProps<WordleView> & GridProps & { player: number }): VNode {
  const { view, names, over, player, draft, height } = props;
  const foremost = over ? view.winner : view.turn;
  return (
    <figure class={foremost === player ? "foremost" : ""}>
      <figcaption>{view.winner === player && "★ "}{names[player]}</figcaption>
      <Grid view={view} seat={player} draft={draft} height={height} />
      <small>{boardResult(view.boards[player], view.tries)}</small>
    </figure>
  );
}

function MarkedRow(row: MarkedGuess): VNode {
  const word = withFinalForms(row.word ?? "");
  const solved = isSolved(row.marks) ? "solved" : "";
  return (
    <div class={`guess ${solved}`} role="img" aria-label={spokenMarks(row)}>
      {[...row.marks].map((mark, at) => (
        <span key={at} class={`tile marked ${mark}`} style={{ "--at": at }}>{word[at]}</span>
      ))}
    </div>
  );
}

function WaitingRow({ word }: { word: string }): VNode {
  return (
    <div class="guess waiting" role="img" aria-label={`${word}, waiting for the host`}>
      {[...word].map((letter, at) => <span key={at} class="tile">{letter}</span>)}
    </div>
  );
}

/** Each refusal makes the row anew, which plays its shake again. */
function DraftRow({ cells, refusals }: Draft): VNode {
  const [refusalsBefore] = useState(refusals);
  const refused = refusals > refusalsBefore ? "refused" : "";
  return (
    <div class={`guess current ${refused}`} key={refusals} onClick={raiseKeyboard}>
      {cells.map((letter, at) => (
        <span key={at} class={`tile ${letter && "typed"}`} data-cell={at} data-letter={letter}>
          {letter}
        </span>
      ))}
    </div>
  );
}
