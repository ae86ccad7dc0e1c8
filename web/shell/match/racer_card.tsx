import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Lane } from "../../../src/core/game.ts";
import { percent } from "../../../src/core/text/wording.ts";
import { RACERS } from "../../boards/catalog.ts";
import { PLAIN_RACER } from "../../boards/racer.tsx";
import { type AtTable, useTable } from "../context.ts";
import { colourOf } from "../series/teams.ts";
import { hasSeat } from "../series/places.ts";

export type Runner = Lane & { readonly seat: number; readonly place?: number };

/** By seat, or once the race is over, by place. */
export function runnersOf(known: AtTable): Runner[] {
  const { lanes, placings, players } = known.state;
  const isShown = hasSeat(known);
  return (placings ?? players.map((_, seat) => ({ seat })))
    .flatMap((each) =>
      lanes && isShown(players[each.seat]) ? { ...lanes[each.seat], ...each } : []
    );
}

/** `width` is the picture's, which is 100 high. */
type Props = { runner: Runner; width: number; style?: Record<string, string> };

/** One racer as the whole room may see them. */
export function RacerCard({ runner, width, style }: Props): VNode {
  const { state: { game, players, turn, view }, table } = useTable();
  const { seat, finished, progress, place, glance = null } = runner;
  const { Draw } = RACERS[game] ?? PLAIN_RACER;
  // In a crowd, one person's move must not redraw everyone.
  const picture = useMemo(
    () => <Draw {...{ ...runner, glance, view, width }} />,
    [progress, finished, glance, view, width],
  );
  const name = players[seat];
  const mood = finished ? "tv-finished" : turn.includes(seat) ? "" : "tv-out";
  return (
    <li class={`tv-card ${mood}`} style={style}>
      <b translate={false} style={{ background: colourOf(table, name) }}>{name}</b>
      <svg viewBox={`0 0 ${width} 100`} role="img" aria-label={percent(progress)}>
        {picture}
      </svg>
      <i style={{ transform: `scaleX(${progress})` }} />
      {finished && <em>{place ?? "✓"}</em>}
    </li>
  );
}
