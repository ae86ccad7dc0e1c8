import type { VNode } from "preact";
import { aboutGame, nextRoundInMs } from "../../src/client/client_state.ts";
import { COUNTDOWN_MS } from "../../src/protocol/limits.ts";
import type { SeriesInfo, StandingsMessage } from "../../src/protocol/messages.ts";
import { SCORING } from "../../src/protocol/scoring.ts";
import { useTable } from "../shell/context.ts";
import { useNow } from "../shell/hooks.ts";
import { GameIcon } from "../shell/widgets/game_icon.tsx";
import { Answer } from "./answer.tsx";
import { useTune } from "./sound.ts";
import { Standings, Teams } from "./standings.tsx";

type Props = { series: SeriesInfo; standings: StandingsMessage | null };

const HEIGHT = 35;
const TEAMS_HEIGHT = 4;

/** The answer and the standings, and for the last seconds, what comes next. */
export function BetweenRounds({ series, standings }: Props): VNode {
  const left = nextRoundInMs(useTable(), useNow());
  if (standings && (left === null || left > COUNTDOWN_MS)) return <Result {...standings} />;
  return <Countdown {...series} seconds={Math.ceil((left ?? 0) / 1000)} />;
}

function Result({ rows, teams }: StandingsMessage): VNode {
  useTune("result");
  if (rows.length === 0) return <Answer large />;
  return (
    <>
      <Answer large={rows.length < 3} />
      <Teams teams={teams} />
      <Standings rows={rows} height={HEIGHT - (teams.length && TEAMS_HEIGHT)} moving />
    </>
  );
}

function Countdown({ playing, round, rounds, seconds }: SeriesInfo & { seconds: number }): VNode {
  const known = useTable();
  const game = playing?.game ?? known.state.game;
  useTune("tick", seconds);
  return (
    <div class="tv-middle">
      <p>Round {round} of {rounds}</p>
      <h2>
        <GameIcon game={game} />
        {aboutGame(known, game)?.title}
      </h2>
      <p>{playing?.how}</p>
      <b key={seconds} class="tv-count">{seconds || "…"}</b>
      {!known.table.series?.unranked && <small>{SCORING}</small>}
    </div>
  );
}
