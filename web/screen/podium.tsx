import type { VNode } from "preact";
import { count } from "../../src/core/text/wording.ts";
import type { Honour, StandingsMessage, StandingsRow } from "../../src/protocol/messages.ts";
import { useAfter } from "../shell/hooks.ts";
import { celebrate } from "../shell/match/celebrate.ts";
import { onPodium } from "../shell/series/places.ts";
import { fontFor } from "./layout.ts";
import { useTune } from "./sound.ts";
import { Standings, Teams } from "./standings.tsx";

/** When the winner's step has risen, as podium.css times it. */
const WINNER_MS = 1800;
const TALLEST_LIST = 19;

export function Podium({ rows, teams, honours }: StandingsMessage): VNode {
  const steps = onPodium(rows);
  const rest = rows.slice(steps.length);
  useTune("fanfare");
  useAfter(WINNER_MS, celebrate);
  return (
    <>
      <div class="tv-podium">
        <div>
          <Teams teams={teams} />
        </div>
        <ol>{steps.map((row) => <Step key={row.name} {...row} />)}</ol>
        <div>{honours.map((honour) => <HonourCard key={honour.title} {...honour} />)}</div>
      </div>
      {rest.length > 0 && (
        <Standings
          rows={rest}
          height={Math.min(TALLEST_LIST, 4 + rest.length)}
        />
      )}
    </>
  );
}

function Step({ name, place, score }: StandingsRow): VNode {
  return (
    <li style={{ "--place": place }}>
      <b translate={false} style={fontFor(name, /.{5} .{5}/.test(name) ? 24 : 16, 3.2)}>{name}</b>
      <div data-place={place}>
        <strong>{place}</strong> {count(score, "point")}
      </div>
    </li>
  );
}

function HonourCard({ title, name, detail }: Honour): VNode {
  return (
    <p class="tv-honour">
      <em>{title}</em>
      <b translate={false} style={fontFor(name, 17, 1.9)}>{name}</b> <span>{detail}</span>
    </p>
  );
}
