import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { RULE_SPECS, rulesRequest } from "../../../src/client/forms.ts";
import { type Options, personalOnly } from "../../../src/core/options.ts";
import { type Open, useTable } from "../context.ts";
import { BigScreenLink } from "../lobby/big_screen.tsx";
import { beforeGivingUp, beforeReplacing } from "../match/stakes.ts";
import { usePreferences } from "../preferences.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { Fields } from "../widgets/fields.tsx";

type Props = { open: Open };

export function Menu({ open }: Props): VNode {
  const known = useTable();
  const { you, state, table: { series } } = known;
  const [preferences, prefer] = usePreferences(state.game);
  const isRunning = series !== null && series.phase !== "final";
  return (
    <>
      {you.owner && (isRunning ? <SeriesControls open={open} /> : <MatchControls open={open} />)}
      <OwnChoices open={open} />
      <Fields
        specs={personalOnly(aboutGame(known)?.options ?? {})}
        values={preferences}
        change={prefer}
      />
      {you.owner && <TableControls open={open} />}
    </>
  );
}

function OwnChoices({ open }: Props): VNode {
  const known = useTable();
  const { you, state, table } = known;
  const inMatch = state.status === "playing" && state.seat !== null;
  const close = (): void => open(null);
  return (
    <>
      {you.owner && <h3>You</h3>}
      <div class="row fill">
        {inMatch && (!state.lanes || state.turn.includes(state.seat)) && (
          <Ask request={{ type: "giveup" }} question={beforeGivingUp(known)} after={close}>
            Give up
          </Ask>
        )}
        {you.invitation && you.seated && !inMatch && (
          <Ask request={{ type: "watch" }} after={close}>Just watch</Ask>
        )}
        {table.series && <button type="button" onClick={() => open("standings")}>Standings</button>}
        {you.invitation && <button type="button" onClick={() => open("invite")}>Invite</button>}
        <Ask request={{ type: "report", topic: "scores" }}>High scores</Ask>
        <button type="button" onClick={() => open("statistics")}>Statistics</button>
        <button type="button" onClick={() => open("replays")}>Replays</button>
        <Ask request={{ type: "report", topic: "results" }}>Series results</Ask>
      </div>
    </>
  );
}

function MatchControls({ open }: Props): VNode {
  const known = useTable();
  const { state, you, table } = known;
  const question = beforeReplacing(known);
  const isLive = state.status === "playing";
  return (
    <div class="row fill">
      <Ask request={{ type: "again" }} question={question}>New match</Ask>
      {state.match && !table.series && (
        <Ask request={{ type: "restart" }} question={question}>Restart the same puzzle</Ask>
      )}
      <button type="button" onClick={() => open("games")}>Change game or options</button>
      {isLive && <Pause open={open} />}
      {isLive && you.invitation && (
        <Ask
          request={{ type: "end" }}
          question={question}
          after={() => open(null)}
        >
          End the match
        </Ask>
      )}
    </div>
  );
}

function SeriesControls({ open }: Props): VNode {
  const known = useTable();
  const close = (): void => open(null);
  const question = known.state.status === "playing" && "End this round as it stands, for everyone?";
  return (
    <div class="row fill">
      <Ask request={{ type: "next" }} question={question} after={close}>Next round</Ask>
      <Pause open={open} />
      <Ask request={{ type: "end" }} question={beforeReplacing(known)} after={close}>
        End the series
      </Ask>
      <button type="button" onClick={() => open("games")}>Change game or options</button>
    </div>
  );
}

function Pause({ open }: Props): VNode {
  const { paused } = useTable().table;
  return (
    <Ask request={{ type: paused ? "continue" : "pause" }} after={() => open(null)}>
      {paused ? "Continue" : "Pause"}
    </Ask>
  );
}

function TableControls({ open }: Props): VNode {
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
        {you.invitation && (
          <button type="button" onClick={() => open("people")}>People and teams</button>
        )}
        <BigScreenLink />
        <button type="button" onClick={() => open("dictionaries")}>Dictionaries</button>
      </div>
      {you.invitation && <Fields specs={RULE_SPECS} values={rules} change={change} />}
    </>
  );
}
