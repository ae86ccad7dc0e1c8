import type { VNode } from "preact";
import { standbyCommand } from "../../../src/protocol/standby_text.ts";
import { useTable } from "../context.ts";
import { RequestButton } from "../widgets/request_button.tsx";

/** For the owner: whether the table would outlive its host, and what to do about it. */
export function StandbyNote(): VNode | null {
  const { you: { owner, invitation }, table: { standby, volunteers } } = useTable();
  if (!owner || !invitation) return null;
  const name = standby?.ready && standby.name;
  return (
    <div class="standby">
      {name && (
        <p class="quiet">{name} is standing by, and carries the table on if the host goes.</p>
      )}
      {name && (
        <RequestButton request={{ type: "handover", name }}>Hand the table to {name}</RequestButton>
      )}
      {volunteers.map((name) => (
        <RequestButton key={name} request={{ type: "standby", name }}>
          Make {name} the standby
        </RequestButton>
      ))}
      {volunteers.length > 0 && <p class="quiet">A standby is sent every answer.</p>}
      {!name && volunteers.length === 0 && <HowToAdd url={invitation.url} />}
    </div>
  );
}

function HowToAdd({ url }: { url: string }): VNode {
  return (
    <details>
      <summary>No standby</summary>
      <p class="quiet">To keep the table going if the host goes, run this on another computer:</p>
      <code>
        {standbyCommand(url).split(" ").map((word) => <span key={word}>{`${word} `}</span>)}
      </code>
    </details>
  );
}
