// How far everyone has come in a race.
import type { VNode } from "preact";
import { percent } from "../../../src/core/text/wording.ts";
import { useTable } from "../context.ts";
import { RacerCard, runnersOf } from "./racer_card.tsx";

/** One line with a dot for each racer, which stays this small in any crowd. */
export function Track(): VNode | null {
  const { state: { lanes, seat, following }, table } = useTable();
  if (!lanes || table.series?.unranked) return null;
  const own = seat ?? following;
  const ahead = own === null
    ? 0
    : lanes.filter(({ progress }) => progress > lanes[own].progress).length;
  return (
    <div
      class="track"
      role="img"
      aria-label={own === null ? "Progress" : `Progress: ${ahead} ahead`}
    >
      {lanes.map(({ progress, finished }, each) => (
        <i
          key={each}
          class={each === own ? "own" : finished ? "finished" : ""}
          style={{ left: percent(progress) }}
        />
      ))}
    </div>
  );
}

/** What a spectator sees of closed boards: the big screen's cards, the leaders first. */
export function Lanes(): VNode {
  const known = useTable();
  const { series } = known.table;
  const racers = runnersOf(known).sort((a, b) => series?.unranked ? 0 : b.progress - a.progress);
  return (
    <section class="sheet" tabIndex={0} aria-label="The race">
      {series?.playing?.clue
        ? <h2 dir="auto">{series.playing.clue}</h2>
        : <small>Boards stay closed until the end, unless the owner opens them.</small>}
      <ol class="lanes">
        {racers.map((runner) => <RacerCard key={runner.seat} runner={runner} width={230} />)}
      </ol>
    </section>
  );
}

/** With open boards, a spectator chooses whose to see. */
export function Follow({ following }: { following: number }): VNode {
  const { client, state: { players } } = useTable();
  const follow = (seat: string): unknown => client.request({ type: "follow", seat: Number(seat) });
  return (
    <label class="row follow">
      Following
      <select value={following} onChange={(event) => follow(event.currentTarget.value)}>
        {players.map((name, seat) => <option key={seat} value={seat}>{name}</option>)}
      </select>
    </label>
  );
}
