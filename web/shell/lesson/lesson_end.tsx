// What the owner can do once a lesson is over.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeriesInfo } from "../../../src/protocol/messages.ts";
import { Ask } from "../widgets/ask_button.tsx";
import { ownerFetch } from "./owner_fetch.ts";

export function LessonEnd({ series }: { series: SeriesInfo }): VNode {
  return (
    <>
      <Ask request={{ type: "missed" }}>Play the missed</Ask>
      <DownloadCsv series={series} />
    </>
  );
}

/** A plain link could not carry the owner's key. */
export function DownloadCsv({ series: { id, title } }: { series: SeriesInfo }): VNode {
  const [hasFailed, setFailed] = useState(false);
  const download = async (): Promise<void> => {
    const reply = await ownerFetch("/results/csv", { id }).catch(() => null);
    setFailed(!reply?.ok);
    if (!reply?.ok) return;
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: `${title}.csv` }).click();
  };
  return (
    <button type="button" onClick={download}>
      {hasFailed ? "No CSV came. Try again" : "Download CSV"}
    </button>
  );
}
