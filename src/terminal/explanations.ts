// Answers to /help, /who, /standings and the like, as plain lines.
import { type ClientState, isDaily, watchingText } from "../client/client_state.ts";
import type { Advice } from "../core/game.ts";
import type { Ending, Person, StandingsMessage, StandingsRow } from "../protocol/messages.ts";
import { count } from "../core/text/wording.ts";
import type { Playing } from "./shell.ts";
import { FEW, ownStandingText, progressText, racersOf, raceText, withOwnRow } from "./standing.ts";
import { commandHints, type Topic } from "./typed_commands.ts";

export const LESSON_OVER = "The lesson is over.";
export const COPIED = "Copied, if your terminal lets programs use the clipboard.";

export function explanation(topic: Topic, known: ClientState, playing: Playing | null): string[] {
  const { table, state, standings, you } = known;
  switch (topic) {
    case "share":
      return (state?.ending?.share ?? "There is no result to share.").split("\n");
    case "seed":
      return [seedText(known)];
    case "who":
      return table ? [...table.players.map(personText), watchingText(table)].filter(Boolean) : [];
    case "progress":
      return raceLines(known, Infinity);
    case "standings":
      return standings ? standingsLines(standings, you?.name, Infinity) : [];
    case "help":
      return [
        ...playing?.about.rules ?? [],
        ...commandHints(known, playing).map(([typed, does]) => `  ${typed}: ${does}`),
      ];
  }
}

function personText({ name, points, owner, away }: Person): string {
  return `${name}${owner ? " (owner)" : ""}: ${count(points, "point")}${away ? ", away" : ""}`;
}

export function raceLines(known: ClientState, most = FEW): string[] {
  const { state, you } = known;
  const racers = racersOf(known);
  if (racers.length === 0) return ["There are no rivals to show."];
  const rows = withOwnRow(racers, you?.name, most).map((racer) =>
    `  ${racer.place ? `${racer.place}. ` : ""}${racer.name}` +
    `${racer.seat === state?.seat ? " (you)" : ""}, ${progressText(racer)}`
  );
  return [`This race: ${raceText(racers)}.`, ...rows];
}

export function standingsLines(
  standings: StandingsMessage,
  ownName: string | undefined,
  most = FEW,
): string[] {
  const { rows, teams, honours } = standings;
  if (rows.length === 0) return [standings.final ? LESSON_OVER : "No scores are kept."];
  const rowText = ({ place, name, team, score, gained }: StandingsRow): string =>
    `  ${place}. ${name}${team ? ` (${team})` : ""}, ${count(score, "point")}, +${gained}`;
  return [
    `${standingsTitle(standings)}:`,
    ...withOwnRow(rows, ownName, most).map(rowText),
    rows.length > most ? `  /standings lists all ${rows.length}.` : "",
    ...teams.map(({ place, name, score }) => `  Team ${place}. ${name}, ${count(score, "point")}`),
    ...honours.map(({ title, name, detail }) => `${title}: ${name}, ${detail}.`),
    ownStandingText(standings, ownName),
  ].filter(Boolean);
}

export function standingsTitle({ final, round, rounds }: StandingsMessage): string {
  if (final) return "Final standings";
  return round ? `Standings after round ${round} of ${rounds}` : "Standings before the first round";
}

export function hintText({ command, why }: Advice): string {
  return `Hint: ${command}. ${why}`;
}

export function seedText(known: ClientState): string {
  if (isDaily(known)) return "A daily puzzle comes from its date, and has no seed.";
  const seed = known.state?.ending?.seed;
  return seed ? `Seed: ${seed}` : "A match's seed is shown once it is over.";
}

export function bestScoresTitle({ category, ranked }: Ending): string {
  return `High scores (${category}) of all time${ranked ? "" : "; this match is not ranked"}`;
}

export function heldText(commands: readonly string[]): string {
  return `Waiting to be sent: ${commands.join(", ")}. There is no need to play it again.`;
}
