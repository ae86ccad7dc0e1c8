// The owner's list of everyone: to rename, move to another team, remove, or let back in.
import type { VNode } from "preact";
import { teamOf } from "../../../src/client/client_state.ts";
import { MAX_NAME_LENGTH } from "../../../src/protocol/limits.ts";
import { useTable } from "../context.ts";
import { RequestButton } from "../widgets/request_button.tsx";

export function People(): VNode {
  const { table, you } = useTable();
  const names = [...table.players.map(({ name }) => name), ...table.watching];
  return (
    <div class="stack">
      {you.removed.map((name) => (
        <div class="row person" key={name}>
          <span>{name} was removed.</span>
          <RequestButton request={{ type: "admit", name }}>Let back in</RequestButton>
        </div>
      ))}
      {names.map((name) => <Person key={name} name={name} />)}
    </div>
  );
}

function Person({ name }: { name: string }): VNode {
  const { client, you } = useTable();
  return (
    <div class="row person">
      <input
        aria-label={`Rename ${name}`}
        defaultValue={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(event) =>
          client.request({ type: "rename", name, to: event.currentTarget.value })}
      />
      <div class="row">
        <TeamChoice name={name} />
        {name !== you.name && (
          <RequestButton
            request={{ type: "remove", name }}
            question={`Remove ${name} from the table?`}
          >
            Remove
          </RequestButton>
        )}
      </div>
    </div>
  );
}

function TeamChoice({ name }: { name: string }): VNode | null {
  const { client, table: { series } } = useTable();
  const team = teamOf(series, name);
  if (!series || !team || series.phase === "final") return null;
  return (
    <select
      aria-label={`Team of ${name}`}
      value={team.name}
      onChange={(event) => client.request({ type: "team", name, team: event.currentTarget.value })}
    >
      {series.teams.map(({ name }) => <option key={name}>{name}</option>)}
    </select>
  );
}
