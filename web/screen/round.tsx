// A match in play, or one outside a series that has ended.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { aboutGame, sceneOf } from "../../src/client/client_state.ts";
import { refuse } from "../../src/core/result.ts";
import { BOARDS } from "../boards/catalog.ts";
import { type AtTable, useTable } from "../shell/context.ts";
import { runnersOf } from "../shell/match/racer_card.tsx";
import { colourOf } from "../shell/series/teams.ts";
import { hasSeat } from "../shell/series/places.ts";
import { fontFor, STAGE_WIDTH } from "./layout.ts";
import { Answer } from "./answer.tsx";
import { Race } from "./race.tsx";
import { useTune } from "./sound.ts";

const HEIGHT = 42;
const ANSWER_HEIGHT = 6.5;

export function Round(): VNode {
  const known = useTable();
  const { lanes, ending } = known.state;
  const clue = clueOf(known);
  const news = useNews();
  const line = clue ?? news ?? known.table.series?.playing?.how ?? aboutGame(known)?.how ?? "";
  const height = HEIGHT - (ending ? ANSWER_HEIGHT : clue ? 3 : 0);
  useTune("start");
  useTune("result", ending !== null);
  return (
    <>
      {ending ? <Answer /> : (
        <p
          key={line}
          class={clue ? "tv-clue" : "tv-how"}
          dir="auto"
          style={fontFor(line, STAGE_WIDTH * (clue ? 1.7 : 1), clue ? 2.7 : 1.9)}
        >
          {line}
        </p>
      )}
      {lanes ? <Race height={height} /> : <Turns height={height} />}
    </>
  );
}

/** Who finished last, and how many have. */
function useNews(): string | null {
  const known = useTable();
  const { players } = known.state;
  const runners = runnersOf(known);
  const finishers = runners.filter(({ finished }) => finished).map(({ seat }) => players[seat]);
  const before = useRef(finishers);
  return useMemo(() => {
    const latest = finishers.find((name) => !before.current.includes(name));
    const tally = `${finishers.length} of ${runners.length}`;
    before.current = finishers;
    if (finishers.length === 0) return null;
    return latest ? `${latest} has finished! That makes ${tally}.` : `${tally} have finished.`;
  }, [finishers.toSorted().join()]);
}

function clueOf({ state, table }: AtTable): string | null {
  return table.series?.playing?.clue ?? (state.view as { clue?: string | null } | null)?.clue ??
    null;
}

/** Where people take turns they all have one view, so the screen shows the board itself. */
function Turns({ height }: { height: number }): VNode {
  const known = useTable();
  const { state, table } = known;
  const { Play } = BOARDS[state.game];
  const note = (seat: number): string =>
    state.winners.includes(seat) ? "won" : state.turn.includes(seat) ? "to play" : "";
  return (
    <div class="tv-turns" style={{ "--height": height }}>
      <div class="stage wide" aria-hidden="true" inert>
        <Play
          {...sceneOf(state, {})}
          move={() => Promise.resolve(refuse("This screen watches."))}
        />
      </div>
      <ul>
        {state.players.map((name, seat) =>
          hasSeat(known)(name) && (
            <li
              key={seat}
              aria-current={!!note(seat)}
              style={{ background: colourOf(table, name) }}
            >
              <b translate={false} style={fontFor(name, 19, 2.4)}>{name}</b> {note(seat)}
            </li>
          )
        )}
      </ul>
    </div>
  );
}
