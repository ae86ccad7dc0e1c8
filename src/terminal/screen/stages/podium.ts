// Draws the end of a series.
import type { ClientState } from "../../../client/client_state.ts";
import { beside, centre } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { BOLD, INK, type Line, line, QUIET, span, widthOf } from "../../../core/screen/styled.ts";
import { grouped, ordinal } from "../../../core/text/wording.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.ts";
import type { Honour, StandingsMessage, StandingsRow } from "../../../protocol/messages.ts";
import { answerLines, centred, drawRows, ownLines, teamLines } from "./standings.ts";

/** Gold, silver and bronze. */
const METALS = [178, 248, 173];
const STEP_WIDTH = MAX_NAME_LENGTH + 2;

export function drawPodium(
  known: ClientState,
  standings: StandingsMessage,
  { width, height }: Size,
): Line[] {
  const { rows, honours } = standings;
  const steps = [rows[1], rows[0], rows[2]].filter(Boolean).map(drawStep);
  const head = [
    ...answerLines(known.state?.ending ?? null, width),
    ...beside(steps, 0),
    ...teamLines(known, standings, width),
    [],
  ];
  const foot = [...beside([honours.map(honourLine)], 0), ...ownLines(known, standings, width)];
  const room = { width, height: Math.max(1, height - head.length - foot.length - 1) };
  const rest = rows.length > 3 ? [...drawRows(known, rows.slice(3), room), []] : [];
  return centred([...head, ...rest, ...foot], width);
}

/** A step is as high as its place deserves, so those who tie stand level. */
function drawStep({ name, place, score }: StandingsRow): Line[] {
  const metal = { ink: INK.black, paper: METALS[place - 1], bold: true };
  const face = (text: string): Line => {
    const inner = centre(line(text), STEP_WIDTH - 2).map((part) => part.text).join("");
    return line(span(`│${inner}│`, metal));
  };
  const starred = place === 1 && widthOf(name) <= STEP_WIDTH - 4 ? `★ ${name} ★` : name;
  const lines = [
    centre(line(span(starred, BOLD)), STEP_WIDTH),
    line(span(`┌${"─".repeat(STEP_WIDTH - 2)}┐`, metal)),
    face(`${ordinal(place)} · ${grouped(score)}`),
    face(""),
    face(""),
  ];
  return [...lines.slice(0, place - 1).map(() => []), ...lines.slice(0, lines.length + 1 - place)];
}

function honourLine({ title, name, detail }: Honour): Line {
  return line(span(`${title}: `, QUIET), span(name, BOLD), `, ${detail}`);
}
