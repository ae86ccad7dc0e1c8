import type { VNode } from "preact";
import { spokenMarks } from "../../../src/games/wordle/marks.ts";
import { keyboardMarks, modeNames, WHY_HIDDEN } from "../../../src/games/wordle/reading.ts";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { Board, BoardProps } from "../board.ts";
import { Grid, PlayerCard } from "./grid.tsx";
import { Keyboard } from "./keyboard.tsx";
import { type Draft, useDraft } from "./use_draft.ts";
import { useDrag } from "./use_drag.ts";

type Props = BoardProps<WordleView>;

export const wordle: Board<WordleView> = {
  keys: "Type a word and press Enter. Backspace erases.",
  Icon,
  Play,
};

function Icon(): VNode {
  const tiles = [[3, 3, "#3f7d4e"], [25, 3, "#8a8178"], [3, 25, "#e9b44c"], [
    25,
    25,
    "#3f7d4e",
  ]] as const;
  return (
    <>
      {tiles.map(([x, y, fill]) => (
        <rect key={fill + x} x={x} y={y} width="20" height="20" rx="4" fill={fill} />
      ))}
    </>
  );
}

function Play(props: Props): VNode {
  const { view, seat, canMove, preferences } = props;
  const draft = useDraft(props);
  const dragging = preferences.input === "drag" && canMove;
  const { ghost, handlers } = useDrag(draft);
  return (
    <div
      class={`wordle ${preferences.theme} ${dragging ? "dragging" : ""}`}
      {...dragging && handlers}
    >
      <p class="quiet" role="status">{caption(props)}</p>
      <Boards {...props} draft={canMove ? draft : null} />
      {canMove && <Keyboard known={keyboardMarks(view, seat)} draft={draft} />}
      {ghost && (
        <span class="tile typed ghost" style={{ left: `${ghost.x}px`, top: `${ghost.y}px` }}>
          {ghost.letter}
        </span>
      )}
      <p class="unseen" role="status">{lastGuess(props)}</p>
    </div>
  );
}

/** A racer's own board with the rivals beside it, or for anyone else a gallery of all. */
function Boards(props: Props & { draft: Draft | null }): VNode {
  const { view, seat, draft } = props;
  const own = view.boards.length === 1 ? 0 : view.turn === null ? seat : null;
  const others = [...view.boards.keys()].filter((each) => each !== own);
  // Rows of the gallery are filled for a screen about twice as wide as it is tall.
  const across = others.length <= 4 ? others.length || 1 : Math.ceil(Math.sqrt(others.length * 2));
  const shape = {
    "--letters": view.length,
    "--tries": view.tries,
    "--across": across,
    "--shelves": Math.ceil(others.length / across),
  };
  return (
    <div class={own === null ? "gallery" : "race"} style={shape}>
      {own !== null && <Grid view={view} seat={own} draft={draft} />}
      <div
        class="cards"
        role="group"
        aria-label="Boards"
        tabIndex={own !== null && others.length > 2 ? 0 : undefined}
      >
        {others.map((each) => (
          <PlayerCard key={each} {...props} player={each} draft={each === seat ? draft : null} />
        ))}
      </div>
    </div>
  );
}

function caption({ view, seat, names, canMove, over, preferences }: Props): string {
  const notes = [
    ...modeNames(view),
    !over && view.turn !== null && `${names[view.turn]}'s turn`,
    seat === null && view.lettersHidden && WHY_HIDDEN,
    !over && seat !== null && !canMove && "Waiting for the others…",
    canMove && preferences.input === "drag" && "Drag letters into the row",
  ];
  return notes.filter(Boolean).join(" · ");
}

function lastGuess({ view, seat }: Props): string {
  const previousSeat = view.turn === null ? seat ?? 0 : view.turn - 1;
  const row = view.boards.at(previousSeat)?.rows.at(-1);
  return row?.word ? `${row.word}: ${spokenMarks(row)}` : "";
}
