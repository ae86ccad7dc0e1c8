import type { VNode } from "preact";
import type { WordleView } from "../../../src/games/wordle/view_types.ts";
import type { Racer, RacerProps } from "../racer.tsx";

const FILLS: Record<string, string> = { G: "#58b368", Y: "#e9b44c", B: "#6f675f" };

export const wordleRacer: Racer<null, WordleView> = { shape: 0.85, Draw };

/** Colours alone, even where the view has letters. */
function Draw(
  { view: { boards, length, tries }, seat, width }: RacerProps<null, WordleView>,
): VNode {
  const { rows } = boards[seat];
  const side = Math.min(92 / tries, (width - 8) / length);
  const corner = `${(width - side * length) / 2} ${(100 - side * tries) / 2}`;
  const tile = (_: unknown, at: number): VNode => {
    const [x, y] = [at % length, Math.floor(at / length)];
    const mark = rows[y]?.marks[x];
    return (
      <g key={at} transform={`translate(${x + .5} ${y + .5})`}>
        <g class={mark && "tv-turn"} style={{ animationDelay: `${x * .12}s` }}>
          <rect x="-.45" y="-.45" width=".9" height=".9" rx=".14" fill={FILLS[mark] ?? "#fff1"} />
          {mark === "G" && <circle r=".13" fill="#123a1c" />}
          {mark === "Y" && <circle r=".13" fill="none" stroke="#5c4008" stroke-width=".06" />}
        </g>
      </g>
    );
  };
  return (
    <g transform={`translate(${corner})scale(${side})`}>
      {Array.from({ length: length * tries }, tile)}
    </g>
  );
}
