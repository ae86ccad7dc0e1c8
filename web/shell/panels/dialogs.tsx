import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import type { Report } from "../../../src/core/report.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { type Open, type Panel, useMessages, useTable } from "../context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Dictionaries } from "./dictionaries.tsx";
import { Invite } from "../lobby/invite.tsx";
import { Menu } from "./menu.tsx";
import { Picker } from "../lobby/picker.tsx";
import { Replays } from "./replays.tsx";
import { ReportView } from "../widgets/report.tsx";

const PANELS: Record<Panel, [title: string, Content: (props: { open: Open }) => VNode | null]> = {
  help: ["How to play", Help],
  menu: ["Menu", Menu],
  games: ["Choose a game", Picker],
  invite: ["Invite", Invite],
  dictionaries: ["Dictionaries", Dictionaries],
  replays: ["Replays", Replays],
};

export function Dialogs({ panel, open }: { panel: Panel | null; open: Open }): VNode | null {
  const [report, setReport] = useState<Report | null>(null);
  useMessages((message) => message.type === "report" && setReport(message));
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
    <Dialog key={panel} title={title} close={() => open(null)}>
      <Content open={open} />
    </Dialog>
  );
}

function Help(): VNode {
  const known = useTable();
  const paragraphs = [...aboutGame(known)?.rules ?? [], BOARDS[known.state.game].keys];
  return <>{paragraphs.map((text) => <p key={text}>{text}</p>)}</>;
}
