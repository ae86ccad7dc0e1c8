import type { VNode } from "preact";
import { prizeFor, shareText } from "../../../src/games/hangman/scoring.ts";
import type { HangmanView } from "../../../src/games/hangman/view_types.ts";
import type { BoardProps } from "../board.ts";

type Props = BoardProps<HangmanView>;

/** The blanks, each with its bar chart in odds mode. */
export function Word(props: Props): VNode {
  const { view: { pattern, answer, mode }, over } = props;
  return (
    <div class="word" style={{ "--letters": pattern.length }}>
      {[...pattern].map((shown, position) => (
        <div key={position}>
          {shown === "_"
            ? (
              <b class="miss">
                {answer?.[position] ?? (
                  <small class={mode === "odds" ? "" : "unseen"}>{position + 1}</small>
                )}
              </b>
            )
            : <b class="hit">{shown}</b>}
          {mode === "odds" && !over && <Bars {...props} position={position} />}
        </div>
      ))}
    </div>
  );
}

/** Tab stops once in each list. From the keyboard, any other bet is typed. */
function Bars({ view, position, canMove, move }: Props & { position: number }): VNode {
  const longest = Math.max(...view.odds.map(([likeliest]) => likeliest?.p ?? 0));
  return (
    <div class="chances" key={view.guesses.length}>
      {view.odds[position].map(({ letter, p }, rank) => (
        <button
          type="button"
          key={letter}
          tabIndex={rank && -1}
          aria-label={`${letter} ${shareText(p)} in place ${position + 1}, pays ${prizeFor(p)}`}
          style={{ "--share": p / longest }}
          onClick={() => canMove && move(`${position + 1} ${letter}`)}
        >
          {letter} <small>{shareText(p)}</small>
        </button>
      ))}
    </div>
  );
}
