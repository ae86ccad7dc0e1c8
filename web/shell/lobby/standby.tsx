import type { VNode } from "preact";
import { standbyCommand } from "../../../src/protocol/standby_text.ts";
import { useTable } from "../context.ts";
import { Ask } from "../widgets/ask_button.tsx";

/** For the owner: whether the table would outlive its host, and what to do about it. */
export function StandbyNote(): VNode | null {
  const { you: { owner, invitation }, table: { standby, volunteers } } = useTable();
  if (!owner || !invitation) return null;
  const name = standby?.ready && standby.name;
  return (
    <section class="standby" aria-label="Standby">
      <p class="quiet">
        {name ? `${name} is standing by, and carries the table on if the host goes.` : (
          <>
            No standby, so the table ends if the host goes. To add one, run on another computer:
            {" "}
            <code>{standbyCommand(invitation.url)}</code>
          </>
        )}
      </p>
      {name && <Ask request={{ type: "handover", name }}>Hand the table to {name}</Ask>}
      {volunteers.length > 0 && (
        <p class="quiet">A standby is sent every answer, so choose one you trust.</p>
      )}
      {volunteers.map((name) => (
        <Ask key={name} request={{ type: "standby", name }}>Make {name} the standby</Ask>
      ))}
    </section>
  );
}
