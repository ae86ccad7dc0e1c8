import type { VNode } from "preact";
import { useTable } from "../context.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { StandbyNote } from "./standby.tsx";

const QUIET_ZONE = 4;

export function Invite(): VNode | null {
  const { invitation } = useTable().you;
  if (!invitation) return null;
  const { qr, url } = invitation;
  const side = qr.length + 2 * QUIET_ZONE;
  const modules = qr.flatMap((row, y) =>
    [...row].map((dark, x) => dark === "1" ? `M${x} ${y}h1v1h-1z` : "")
  );
  return (
    <>
      <figure class="invite">
        <svg
          viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
          role="img"
          aria-label="QR code to join"
        >
          <path d={modules.join("")} />
        </svg>
        <figcaption>
          Scan to join, or open <b>{url.replace("http://", "")}</b>
          <OtherAddresses />
        </figcaption>
      </figure>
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
          <Ask key={described} request={{ type: "address", address: described.split(" ")[0] }}>
            {described}
          </Ask>
        ))}
      </div>
    </details>
  );
}
