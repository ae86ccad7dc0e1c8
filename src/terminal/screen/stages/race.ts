// Draws how far each racer has come: on a whole stage, in the sidebar, or in one line.
import { type ClientState, showsPlaces } from "../../../client/client_state.ts";
import { joined, wrap } from "../../../core/screen/layout.ts";
import type { Size } from "../../../core/screen/presenter.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../../core/screen/styled.ts";
import { type Span, widthOf } from "../../../core/screen/styled.ts";
import { ordinal, percent } from "../../../core/text/wording.ts";
import type { StateMessage } from "../../../protocol/messages.ts";
import { type Racer, racersOf, raceText } from "../../standing.ts";
import { drawRanking, type Entry } from "./ranking.ts";
import { answerLines, centred } from "./standings.ts";

const LEAST_BAR = 6;
const CLOSED = "Boards are closed until the race is over. The owner can open them.";

export function drawRace(known: ClientState, state: StateMessage, size: Size): Line[] {
  const raceTitle = state.ending ? "Result of this race" : "The race";
  const title = showsPlaces(known) ? raceTitle : "The class";
  const clue = known.table?.series?.playing?.clue;
  const head = [
    ...clue && !state.ending ? [...wrap(`Clue: ${clue}`, size.width, ACCENT).slice(0, 3), []] : [],
    ...answerLines(state.ending, size.width),
    line(span(title, BOLD), span(` · ${raceText(racersOf(known))}`, QUIET)),
    [],
  ];
  const foot = state.view === null ? [[], ...wrap(CLOSED, size.width, QUIET)] : [];
  const room = { ...size, height: size.height - head.length - foot.length };
  return centred([...head, ...drawRacers(known, room), ...foot], size.width);
}

export function drawRacers(known: ClientState, size: Size): Line[] {
  const entries = racersOf(known).map((racer): Entry => ({
    name: racer.name,
    place: racer.place,
    share: racer.finished ? 1 : racer.progress,
    bar: { ink: racer.finished ? INK.green : racer.playing ? INK.blue : INK.grey },
    figures: [figureOf(racer, known, 4)],
  }));
  return drawRanking(entries, known.you?.name, size, LEAST_BAR);
}

/** One's own place, and as many of the leaders as fit. */
export function raceLine(known: ClientState, width: number): Line {
  const racers = racersOf(known);
  const own = racers.find(({ seat }) => seat === known.state?.seat);
  const joint = racers.some((each) => each !== own && each.place === own?.place) ? "joint " : "";
  const place = own?.place ? `You: ${joint}${ordinal(own.place)} of ${racers.length}` : "";
  const head = line(span(place || `${racers.length} racing`, ACCENT));
  let used = widthOf(head);
  const leaders = racers.slice(0, width / 8)
    .filter(({ progress, finished }) => progress || finished)
    .map((racer) => line(span(racer.name, BOLD), " ", figureOf(racer, known, 0)))
    .filter((each) => (used += widthOf(each) + 3) <= width);
  return joined([head, ...leaders], span(" · ", QUIET));
}

function figureOf(
  { finished, playing, progress }: Racer,
  { state }: ClientState,
  width: number,
): Span {
  if (finished) return span("✓".padStart(width), { ink: INK.green, bold: true });
  return span((playing || state?.ending ? percent(progress) : "out").padStart(width), QUIET);
}
