import type { Board } from "../../../web/boards/board.ts";

type View = { readonly low: number; readonly high: number; readonly left: number };

export const higher: Board<View> = {
  keys: "Pick a number.",
  Icon: () => <path d="M8 32 24 12l16 20z" fill="#b0461c" />,
  Play({ view: { low, high, left }, canMove, move }) {
    const quarters = [0.25, 0.5, 0.75].map((share) => low + Math.floor((high - low + 1) * share));
    return (
      <div class="stack">
        <h2>From {low} to {high}, in {left} tries</h2>
        <div class="row fill">
          {[...new Set(quarters)].map((guess) => (
            <button
              type="button"
              key={guess}
              disabled={!canMove}
              onClick={() => move(String(guess))}
            >
              {guess}
            </button>
          ))}
        </div>
      </div>
    );
  },
};
