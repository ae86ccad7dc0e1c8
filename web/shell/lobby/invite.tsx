import type { VNode } from "preact";
import { useTable } from "../context.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { QrCode } from "../widgets/qr_code.tsx";
import { StandbyNote } from "./standby.tsx";

export function Invite(): VNode | null {
  const { invitation } = useTable().you;
  if (!invitation) return null;
  return (
    <>
      <QrCode {...invitation} />
      <OtherAddresses />
      <StandbyNote />
    </>
  );
}

/** A computer on several networks may have picked one that the guests are not on. */
function OtherAddresses(): VNode | null {
  const { owner, invitation } = useTable().you;
  if (!owner || !invitation?.otherUrls?.length) return null;
  return (
    <details>
      <summary>Use another address</summary>
      <div class="stack">
        {invitation.otherUrls.map((described) => (
          <RequestButton
            key={described}
            request={{ type: "address", address: described.split(" ")[0] }}
          >
            {described}
          </RequestButton>
        ))}
      </div>
    </details>
  );
}

/** The new tab finds the table's password where this one keeps it. */
export function BigScreenLink(): VNode | null {
  if (!useTable().you.invitation) return null;
  return <a class="button" href="/?screen" target="_blank" rel="noopener">Open the big screen</a>;
}
