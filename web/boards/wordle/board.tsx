import type { VNode } from "preact";
import { alphabetOf } from "../../../src/games/shared/alphabet.ts";
import { keyboardRows } from "../../../src/games/shared/keyboard.ts";
import { spokenMarks } from "../../../src/games/wordle/marks.ts";
import {
  keyboardMarks,
  leaders,
  modeNames,
  WHY_HIDDEN,
} from "../../../src/games/wordle/reading.ts";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { Board, BoardProps } from "../board.ts";
import { Clue } from "../clue.tsx";
import { Grid, PlayerCard } from "./grid.tsx";
import { Keyboard } from "./keyboard.tsx";
import { Typing } from "./typing.tsx";
import { type Draft, useDraft } from "./use_draft.ts";
import { useDrag } from "./use_drag.ts";

type Props = BoardProps<WordleView>;

const PHONE_PX = 520;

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
  const rows = keyboardRows(alphabetOf(view));
  return (
    <div
      class={`wordle ${preferences.theme} ${dragging ? "dragging" : ""} ${canMove ? "keyed" : ""}`}
      style={{ "--key-rows": canMove ? rows.length : 0, "--clue": view.clue ? 1 : 0 }}
      {...dragging && handlers}
    >
      <Clue {...view} />
      <p class="quiet" role="status">{draft.notice || caption(props)}</p>
      <Boards {...props} draft={canMove ? draft : null} />
      {canMove && <Keyboard rows={rows} known={keyboardMarks(view, seat)} draft={draft} />}
      {canMove && <Typing draft={draft} />}
      {ghost && (
        <span class="tile typed ghost" style={{ left: `${ghost.x}px`, top: `${ghost.y}px` }}>
          {ghost.letter}
        </span>
      )}
      <p class="unseen" role="status">{lastGuess(props)}</p>
    </div>
  );
}

/** A racer's own board with the leading rivals beside it, or for anyone else a gallery. */
function Boards(props: Props & { draft: Draft | null }): VNode {
  const { view, seat, draft } = props;
  const own = view.boards.length === 1 ? 0 : view.turn === null ? seat : null;
  const others = [...view.boards.keys()].filter((each) => each !== own);
  const { most, across, height } = arrangement(view, own !== null, others.length);
  const shown = others.length > most ? leaders(view, others, most) : others;
  const shelves = Math.ceil(shown.length / across) || 1;
  const shape = { "--letters": view.length, "--tries": height, "--across": across };
  const kind = own === null ? "gallery" : shown.length > 0 ? "race rivals" : "race";
  return (
    <div class={kind} style={{ ...shape, "--shelves": shelves }}>
      {own !== null && <Grid view={view} seat={own} draft={draft} height={height} />}
      <div class="cards" role="group" aria-label="Boards">
        {shown.map((each) => (
          <PlayerCard
            key={each}
            {...props}
            player={each}
            height={height}
            draft={each === seat ? draft : null}
          />
        ))}
        {others.length > most && <p class="quiet">and {others.length - most} more</p>}
      </div>
    </div>
  );
}

/** Players who share a phone see only the rows in use, which leaves their letters readable. */
function arrangement(
  { turn, tries, boards }: WordleView,
  beside: boolean,
  cards: number,
): Record<"most" | "across" | "height", number> {
  const onPhone = Math.min(innerWidth, innerHeight) < PHONE_PX;
  const most = beside ? (onPhone ? 3 : 9) : onPhone ? 6 : 32;
  const shown = Math.min(cards, most) || 1;
  const narrow = onPhone && (innerWidth < innerHeight || turn !== null);
  const inGallery = narrow
    ? Math.min(shown, shown > 4 ? 3 : 2)
    : Math.min(shown, Math.max(6, Math.ceil(Math.sqrt(shown * 3))));
  const inUse = Math.max(2, ...boards.map(({ rows }) => rows.length)) + 1;
  const height = onPhone && turn !== null && cards > 2 ? Math.min(tries, inUse) : tries;
  return { most, across: beside ? Math.ceil(shown / 3) : inGallery, height };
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
