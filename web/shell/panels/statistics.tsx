// Statistics for you, or for any name that has played here.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Report } from "../../../src/core/report.ts";
import { useMessages, useTable } from "../context.ts";
import { useHome } from "../lobby/home.tsx";
import { ReportView } from "../widgets/report.tsx";

export function Statistics(): VNode {
  const { client, you, table, state } = useTable();
  const [name, setName] = useState<string>();
  const [report, setReport] = useState<Report | null>(null);
  useMessages((message) => message.type === "report" && setReport(message));
  useEffect(() => void client.request({ type: "report", topic: "stats", name }), [name]);
  // Of several at one screen, the host starts with whoever is to play.
  const [first] = useState(state.players[state.seat ?? -1] ?? you.name);
  const names = new Set([
    first,
    you.name,
    ...table.players.map(({ name }) => name),
    ...useHome()?.names ?? [],
  ]);
  return (
    <>
      <label class="row">
        Player
        <select onChange={(event) => setName(event.currentTarget.value)}>
          {[...names].map((each) => <option key={each}>{each}</option>)}
        </select>
      </label>
      {report && <h3>{report.title}</h3>}
      {report && <ReportView blocks={report.blocks} />}
    </>
  );
}
