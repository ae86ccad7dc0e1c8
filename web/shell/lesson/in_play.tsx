// A lesson's own parts of the lobby, the wait between rounds, and the end.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeriesInfo } from "../../../src/protocol/messages.ts";
import { useTable } from "../context.ts";
import { RequestButton } from "../widgets/request_button.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";
import { ownerFetch } from "./owner_fetch.ts";

/** The lesson that the table was opened with. */
export function PlannedLesson(): VNode | null {
  const { plan, series } = useTable().table;
  if (plan.series !== "lesson" || series) return null;
  return <RequestButton request={{ type: "start" }} primary>Start the lesson</RequestButton>;
}

/** The entry as it is spelled, with nobody's place beside it. */
export function Learned(): VNode {
  const { state: { ending, placings, seat }, table: { plan, series } } = useTable();
  const final = series?.phase === "final";
  const solvers = placings?.filter(({ finished }) => finished) ?? [];
  const missed = plan.options.practice && !final ? "It will come round again." : "One to learn.";
  const own = solvers.some((each) => each.seat === seat) ? "You got it!" : missed;
  return (
    <section class="sheet halves" tabIndex={0} aria-label="The round's result">
      <div class="stack answer">
        <p class="quiet">The answer was</p>
        <h2 class="word" translate={false} dir="auto">{ending?.answer}</h2>
        <p dir="auto">{ending?.clue}</p>
        <b>{seat === null ? `${solvers.length} of ${placings?.length} got it.` : own}</b>
        {final && <h3>That is the end of the lesson.</h3>}
      </div>
    </section>
  );
}

export function LessonEnd({ series }: { series: SeriesInfo }): VNode {
  const { owner } = useTable().you;
  return (
    <div class="row fill lesson-end">
      <RequestButton request={{ type: "report", topic: "results" }} primary>
        {owner ? "Report" : "Your words"}
      </RequestButton>
      {owner && (
        <>
          <RequestButton request={{ type: "missed" }}>Play the missed</RequestButton>
          <DownloadCsv {...series} />
          <RequestButton request={{ type: "again" }}>Play again</RequestButton>
          <PanelButton panel="games">Change game</PanelButton>
        </>
      )}
    </div>
  );
}

/** A plain link could not carry the owner's key. */
function DownloadCsv({ id, title }: SeriesInfo): VNode {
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
