// The top line: what is played, who plays it, and the clock.
import { type ClientState, clockText, isDaily } from "../../client/client_state.ts";
import { spread } from "../../core/screen/layout.ts";
import { ACCENT, BOLD, INK, type Line, line, QUIET, span } from "../../core/screen/styled.ts";
import { widthOf } from "../../core/screen/styled.ts";
import { ownTeam, playersText } from "../standing.ts";

const MOST_NAMED = 3;
const URGENT_MS = 20_000;
const ALARM = { ink: INK.red, bold: true };

export function drawHeader(known: ClientState, title: string, width: number, now: number): Line {
  const { state, table, link } = known;
  const alarm = link === "reconnecting" ? "Reconnecting…" : table?.paused ? "Paused" : "";
  const isUrgent = alarm || (state?.closesInMs ?? Infinity) - (now - known.stateAt) < URGENT_MS;
  const clock = table?.series && state?.ending ? "" : clockText(known, now);
  const right = line(span(` ${alarm || clock} `, isUrgent ? ALARM : {}));
  const left = line(span(" Parlor ", ACCENT), span(title, BOLD));
  // Half a seed or an address is of no use, so a note that does not fit is left out.
  const notes = notesOf(known).filter(Boolean).reduce((shown, note) => {
    const longer = `${shown} · ${note}`;
    return widthOf(line(left, longer, right)) <= width ? longer : shown;
  }, "");
  return spread(line(left, span(notes, QUIET)), right, width);
}

/** The most needed first. */
function notesOf(known: ClientState): string[] {
  const { you, state, table } = known;
  const series = table?.series;
  const ending = series || isDaily(known) ? null : state?.ending;
  const round = series && series.round - Number(series.phase === "waiting");
  return [
    series && round && state?.status !== "lobby" ? `round ${round} of ${series.rounds}` : "",
    isDaily(known) ? "daily" : "",
    companyText(known),
    ownTeam(known) ?? "",
    !series && state?.match && state.seat !== null && !state.ranked ? "not ranked" : "",
    ending ? `seed ${ending.seed}` : "",
    you?.invitation ? new URL(you.invitation.url).host : "",
  ];
}

function companyText({ you, state, table }: ClientState): string {
  if (!state || state.status === "lobby" || (state.ending && table?.series)) return "";
  const { seat, following, players } = state;
  const names = (some: readonly string[], noun?: string): string =>
    playersText(some, widthOf(some.join()) > 30 ? 1 : MOST_NAMED, noun);
  if (seat === null) return `watching ${following === null ? names(players) : players[following]}`;
  const rivals = players.filter((_, each) => each !== seat);
  return you?.invitation && rivals.length > 0 && !state.ending
    ? `with ${names(rivals, "other")}`
    : "";
}
