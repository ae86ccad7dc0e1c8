import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import type { Report } from "../../../src/core/report.ts";
import { SCORING } from "../../../src/protocol/scoring.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { OpenPanel, type Panel, useMessages, useTable } from "../context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Dictionaries } from "./dictionaries.tsx";
import { Invite } from "../lobby/invite.tsx";
import { Lesson } from "../lesson/lesson.tsx";
import { Menu } from "./menu.tsx";
import { Picker } from "../lobby/picker.tsx";
import { Replays } from "./replays.tsx";
import { Company } from "../room/company.tsx";
import { AllStandings } from "../series/standings.tsx";
import { People } from "./people.tsx";
import { Statistics } from "./statistics.tsx";
import { ReportView } from "../widgets/report.tsx";

const PANELS: Record<Panel, [title: string, Content: () => VNode | null]> = {
  help: ["How to play", Help],
  menu: ["Menu", Menu],
  games: ["Choose a game", Picker],
  invite: ["Invite", Invite],
  dictionaries: ["Dictionaries", Dictionaries],
  lesson: ["A lesson", Lesson],
  replays: ["Replays", Replays],
  chat: ["The table", Company],
  people: ["People and teams", People],
  statistics: ["Statistics", Statistics],
  standings: ["Standings", AllStandings],
};

/** Someone who is not in a new match is left to go on with these. */
const LASTING: readonly (Panel | null)[] = ["replays", "people", "chat", "standings", "statistics"];

export function Dialogs({ panel }: { panel: Panel | null }): VNode | null {
  const open = useContext(OpenPanel);
  const [report, setReport] = useReport(panel);
  useClearedForPlay(panel, () => setReport(null));
  if (report) {
    return (
      <Dialog key="report" title={report.title} close={() => setReport(null)}>
        <ReportView blocks={report.blocks} />
      </Dialog>
    );
  }
  if (!panel) return null;
  const [title, Content] = PANELS[panel];
  return (
    <Dialog
      key={panel}
      title={title}
      close={() => open(panel === "statistics" ? "menu" : null)}
    >
      <Content />
    </Dialog>
  );
}

/** The statistics panel shows its own reports. */
function useReport(panel: Panel | null): [Report | null, (report: null) => void] {
  const [report, setReport] = useState<Report | null>(null);
  const shown = useRef(panel);
  shown.current = panel;
  useMessages((message) =>
    message.type === "report" && shown.current !== "statistics" && setReport(message)
  );
  return [report, setReport];
}

/** A new match or series puts away what would stand in front of it. */
function useClearedForPlay(panel: Panel | null, closeReport: () => void): void {
  const open = useContext(OpenPanel);
  const { state, table } = useTable();
  useLayoutEffect(() => {
    if (state.seat !== null) closeReport();
    if (state.seat !== null || !LASTING.includes(panel)) open(null);
  }, [state.match, table.series?.id]);
}

function Help(): VNode {
  const known = useTable();
  const { series } = known.table;
  const game = series?.playing?.game ?? known.state.game;
  const paragraphs = [
    ...aboutGame(known, game)?.rules ?? [],
    BOARDS[game].keys,
    ...series ? [SCORING] : [],
  ];
  return <>{paragraphs.map((text) => <p key={text}>{text}</p>)}</>;
}
