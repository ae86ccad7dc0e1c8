// Answers to /help, /who, /share and /hint, as plain lines.
import { type ClientState, watchingText } from "../client/client_state.ts";
import type { Advice } from "../core/game.ts";
import type { Ending, Person } from "../protocol/messages.ts";
import { count } from "../core/text/wording.ts";
import type { Playing } from "./shell.ts";
import { commandHints, type LocalCommand } from "./typed_commands.ts";

export function explanation(
  topic: Exclude<LocalCommand, "quit">,
  known: ClientState,
  playing: Playing | null,
): string[] {
  const { table, state } = known;
  if (topic === "share") {
    return (state?.ending?.share ?? "There is no result to share.").split("\n");
  }
  if (topic === "who") {
    return table ? [...table.players.map(personText), watchingText(table)].filter(Boolean) : [];
  }
  const hints = commandHints(known, playing);
  return [
    ...playing?.about.rules ?? [],
    ...hints.map(([typed, does]) => `  ${typed}: ${does}`),
  ];
}

function personText({ name, points, owner, away }: Person): string {
  return `${name}${owner ? " (owner)" : ""}: ${count(points, "point")}${away ? ", away" : ""}`;
}

export function hintText({ command, why }: Advice): string {
  return `Hint: ${command}. ${why}`;
}

export function bestScoresTitle({ category, ranked }: Ending): string {
  return `High scores (${category})${ranked ? "" : "; this match is not ranked"}`;
}
