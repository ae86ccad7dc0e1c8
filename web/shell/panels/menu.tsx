import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { RULE_SPECS, rulesRequest } from "../../../src/client/forms.ts";
import { type Options, personalOnly } from "../../../src/core/options.ts";
import { useTable } from "../context.ts";
import { BigScreenLink } from "../lobby/invite.tsx";
import { beforeGivingUp, beforeReplacing } from "../match/stakes.ts";
import { usePreferences } from "../preferences.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { Fields } from "../widgets/fields.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";

export function Menu(): VNode {
  const known = useTable();
  const { you, state, table: { series } } = known;
  const [preferences, prefer] = usePreferences(state.game);
  const isRunning = series !== null && series.phase !== "final";
  return (
    <>
      {you.owner && (isRunning ? <SeriesControls /> : <MatchControls />)}
      <OwnChoices />
      <Fields
        specs={personalOnly(aboutGame(known)?.options ?? {})}
        values={preferences}
        change={prefer}
      />
      {you.owner && <TableControls />}
    </>
  );
}

function OwnChoices(): VNode {
  const known = useTable();
  const { you, state, table } = known;
  const inMatch = state.status === "playing" && state.seat !== null;
  return (
    <>
      {you.owner && <h3>You</h3>}
      <div class="row fill">
        {inMatch && (!state.lanes || state.turn.includes(state.seat)) && (
          <RequestButton request={{ type: "giveup" }} question={beforeGivingUp(known)} closes>
            Give up
          </RequestButton>
        )}
        {you.invitation && you.seated && !inMatch && (
          <RequestButton request={{ type: "watch" }} closes>Just watch</RequestButton>
        )}
        {table.series && <PanelButton panel="standings">Standings</PanelButton>}
        {you.invitation && <PanelButton panel="invite">Invite</PanelButton>}
        <RequestButton request={{ type: "report", topic: "scores" }}>High scores</RequestButton>
        <PanelButton panel="statistics">Statistics</PanelButton>
        <PanelButton panel="replays">Replays</PanelButton>
        <RequestButton request={{ type: "report", topic: "results" }}>Series results</RequestButton>
      </div>
    </>
  );
}

function MatchControls(): VNode {
  const known = useTable();
  const { state, you, table } = known;
  const question = beforeReplacing(known);
  const isLive = state.status === "playing";
  return (
    <div class="row fill">
      <RequestButton request={{ type: "again" }} question={question}>New match</RequestButton>
      {state.match && !table.series && (
        <RequestButton request={{ type: "restart" }} question={question}>
          Restart the same puzzle
        </RequestButton>
      )}
      <PanelButton panel="games">Change game or options</PanelButton>
      {isLive && <Pause />}
      {isLive && you.invitation && (
        <RequestButton request={{ type: "end" }} question={question} closes>
          End the match
        </RequestButton>
      )}
    </div>
  );
}

function SeriesControls(): VNode {
  const known = useTable();
  const question = known.state.status === "playing" && "End this round as it stands, for everyone?";
  return (
    <div class="row fill">
      <RequestButton request={{ type: "next" }} question={question} closes>
        Next round
      </RequestButton>
      <Pause />
      <RequestButton request={{ type: "end" }} question={beforeReplacing(known)} closes>
        End the series
      </RequestButton>
      <PanelButton panel="games">Change game or options</PanelButton>
    </div>
  );
}

export function Pause(): VNode {
  const { paused } = useTable().table;
  return (
    <RequestButton request={{ type: paused ? "continue" : "pause" }} closes>
      {paused ? "Continue" : "Pause"}
    </RequestButton>
  );
}

function TableControls(): VNode {
  const { table, client, you } = useTable();
  const [rules, setRules] = useState<Options>(table.rules);
  const change = (changes: Options, unfinished?: boolean): void => {
    setRules({ ...rules, ...changes });
    if (!unfinished) client.request(rulesRequest({ ...table.rules, ...changes }));
  };
  return (
    <>
      <h3>Table</h3>
      <div class="row fill">
        {you.invitation && <PanelButton panel="people">People and teams</PanelButton>}
        <BigScreenLink />
        <PanelButton panel="dictionaries">Dictionaries</PanelButton>
      </div>
      {you.invitation && <Fields specs={RULE_SPECS} values={rules} change={change} />}
    </>
  );
}
