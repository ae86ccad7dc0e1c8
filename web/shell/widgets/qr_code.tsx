import type { VNode } from "preact";
import type { Invitation } from "../../../src/protocol/messages.ts";

/** The standard's margin, in modules. */
const QUIET_ZONE = 4;

/** The code, and under it the address for those who would rather type. */
export function QrCode({ qr, url }: Invitation): VNode {
  const side = qr.length + 2 * QUIET_ZONE;
  const modules = qr.flatMap((row, y) =>
    [...row].map((dark, x) => dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")
  );
  return (
    <figure class="invite">
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label="QR code to join">
        <path d={modules.join("")} />
      </svg>
      <figcaption>
        Scan to join, or open <b>{url.replace("http://", "")}</b>
      </figcaption>
    </figure>
  );
}
