import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { prizeFor, shareText } from "../../../src/games/hangman/scoring.ts";
import type { HangmanView } from "../../../src/games/hangman/view_types.ts";
import { BLANK } from "../../../src/games/hangman/words.ts";
import {
  alphabetOf,
  isRightToLeft,
  isSpelledIn,
  withFinalForms,
} from "../../../src/games/shared/alphabet.ts";
import type { BoardProps } from "../board.ts";

type Props = BoardProps<HangmanView>;
type Betting = { readonly busy: boolean; readonly bet: (command: string) => void };

/** A phrase is set in lines of about this many places. */
const LINE = 14;
/** The bars move under the finger after a bet, so they rest for as long as a double tap takes. */
const REST_MS = 400;

/** The blanks, each with its bar chart in odds mode. A phrase breaks only between its words. */
export function Word(props: Props): VNode {
  const { view, over } = props;
  const betting = useBetting(props);
  const charted = view.mode === "odds" && !over;
  const parts = [...view.pattern.matchAll(charted ? /.+/g : /[^ -]+-?|-/g)];
  const place = (position: number): VNode => (
    <div key={position}>
      <Place {...view} position={position} />
      {charted && <Bars {...props} {...betting} position={position} />}
    </div>
  );
  return (
    <div
      class={charted ? "word charted" : "word"}
      translate={false}
      dir={isRightToLeft(alphabetOf(view)) ? "rtl" : "ltr"}
      style={measures(view.pattern, parts)}
    >
      {parts.map(({ 0: part, index }) => (
        <span key={index} class={part.endsWith("-") ? "hyphened" : ""}>
          {[...part].map((_, at) =>
            place(index + at)
          )}
        </span>
      ))}
    </div>
  );
}

function measures({ length }: string, parts: readonly string[][]): Record<string, number> {
  const longest = Math.max(Math.min(length, LINE), ...parts.map(([part]) => part.length));
  return { "--letters": longest, "--lines": Math.ceil(length / longest) || 1 };
}

function Place(view: HangmanView & { position: number }): VNode {
  const { pattern, answer, mode, position } = view;
  const shown = pattern[position];
  const letter = withFinalForms(answer ?? pattern)[position];
  if (shown !== BLANK) {
    return <b class={isSpelledIn(shown, alphabetOf(view)) ? "hit" : "mark"}>{letter}</b>;
  }
  const number = <small class={mode === "odds" ? "" : "unseen"}>{position + 1}</small>;
  return <b class="miss">{answer ? letter : number}</b>;
}

function useBetting({ canMove, move }: Props): Betting {
  const [busy, setBusy] = useState(false);
  const bet = async (command: string): Promise<void> => {
    if (!canMove) return;
    setBusy(true);
    await move(command);
    setTimeout(() => setBusy(false), REST_MS);
  };
  return { busy, bet };
}

/** Tab stops once in each list. From the keyboard, any other bet is typed. */
function Bars({ view, position, busy, bet }: Props & Betting & { position: number }): VNode {
  const longest = Math.max(...view.odds.map(([likeliest]) => likeliest?.p ?? 0));
  return (
    <div class="chances" key={view.guesses.length}>
      {view.odds[position].map(({ letter, p }, rank) => (
        <button
          type="button"
          key={letter}
          tabIndex={rank && -1}
          disabled={busy}
          aria-label={`${letter} ${shareText(p)} in place ${position + 1}, pays ${prizeFor(p)}`}
          style={{ "--share": p / longest }}
          onClick={() => bet(`${position + 1} ${letter}`)}
        >
          {letter} <small>{shareText(p)}</small>
        </button>
      ))}
    </div>
  );
}
