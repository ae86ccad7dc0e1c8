import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { RULE_SPECS, rulesRequest } from "../../../src/client/forms.ts";
import { type Options, personalOnly } from "../../../src/core/options.ts";
import { type Open, useTable } from "../context.ts";
import { usePreferences } from "../preferences.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { Fields } from "../widgets/fields.tsx";

export function Menu({ open }: { open: Open }): VNode {
  const known = useTable();
  const { you, state } = known;
  const [preferences, prefer] = usePreferences(state.game);
  const inMatch = state.status === "playing" && state.seat !== null;
  const close = (): void => open(null);
  return (
    <>
      <div class="row fill">
        {inMatch && <Ask request={{ type: "giveup" }} after={close}>Give up</Ask>}
        {you.invitation && you.seated && !inMatch && (
          <Ask request={{ type: "watch" }} after={close}>Just watch</Ask>
        )}
        {you.invitation && <button type="button" onClick={() => open("invite")}>Invite</button>}
        <Ask request={{ type: "report", topic: "scores" }}>High scores</Ask>
        <Ask request={{ type: "report", topic: "stats" }}>Statistics</Ask>
        <button type="button" onClick={() => open("replays")}>Replays</button>
      </div>
      <Fields
        specs={personalOnly(aboutGame(known)?.options ?? {})}
        values={preferences}
        change={prefer}
      />
      {you.owner && <OwnerControls open={open} />}
      {you.owner && you.invitation && <TableControls />}
    </>
  );
}

function OwnerControls({ open }: { open: Open }): VNode {
  const { state, you } = useTable();
  return (
    <>
      <h3>Match</h3>
      <div class="row fill">
        <Ask request={{ type: "again" }}>New match</Ask>
        {state.match && <Ask request={{ type: "restart" }}>Restart the same puzzle</Ask>}
        <button type="button" onClick={() => open("games")}>Change game or options</button>
        <button type="button" onClick={() => open("dictionaries")}>Dictionaries</button>
        {you.invitation && state.status === "playing" && (
          <Ask
            request={{ type: "end" }}
            after={() => open(null)}
          >
            End the match
          </Ask>
        )}
      </div>
    </>
  );
}

function TableControls(): VNode {
  const { table, client } = useTable();
  const [rules, setRules] = useState<Options>(table.rules);
  const change = (changes: Options, unfinished?: boolean): void => {
    setRules({ ...rules, ...changes });
    if (!unfinished) client.request(rulesRequest({ ...table.rules, ...changes }));
  };
  return (
    <>
      <h3>Table</h3>
      <Fields specs={RULE_SPECS} values={rules} change={change} />
      <People />
    </>
  );
}

function People(): VNode {
  const { table, client, you } = useTable();
  const names = [...table.players.map(({ name }) => name), ...table.watching];
  const rename = (name: string, to: string): unknown =>
    client.request({ type: "rename", name, to });
  return (
    <>
      {names.map((name) => (
        <div class="row" key={name}>
          <input
            aria-label={`Rename ${name}`}
            defaultValue={name}
            onChange={(event) => rename(name, event.currentTarget.value)}
          />
          {name !== you.name && <Ask request={{ type: "remove", name }}>Remove</Ask>}
        </div>
      ))}
    </>
  );
}
