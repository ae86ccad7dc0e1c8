// The keys that are the table's rather than the game's.
import { aboutGame, type ClientState } from "../../client/client_state.ts";
import { playAgainRequest } from "../../client/forms.ts";
import type { Hint, Key } from "../../core/screen/presenter.ts";
import { capitalized } from "../../core/text/wording.ts";
import type { StateMessage } from "../../protocol/messages.ts";
import { isTeacher } from "../standing.ts";
import { type Order, parseCommand } from "../typed_commands.ts";
import { mayChat } from "./company.ts";

/** With no label, a key is left off the bottom line. */
export type TableKey = {
  readonly key: Key;
  readonly label?: string;
  readonly does: Order | "games";
};

const SIT: TableKey = { key: "p", label: "sit down", does: { type: "sit" } };
const START: TableKey = { key: "enter", label: "start", does: { type: "start" } };
const RETRY: TableKey = { key: "r", label: "retry", does: { type: "restart" } };
const GAMES: TableKey = { key: "g", label: "games", does: "games" };
const COACH: TableKey = { key: "c", label: "coach", does: { type: "report", topic: "review" } };
const SHARE: TableKey = { key: "x", label: "share", does: "share" };
const RESULTS: TableKey = {
  key: "r",
  label: "results",
  does: { type: "report", topic: "results" },
};
const MISSED: TableKey = { key: "m", label: "missed", does: { type: "missed" } };
// A round may end in the middle of a word, so these are not letters.
const NEXT: TableKey = { key: "ctrl-n", label: "next", does: { type: "next" } };
const REVEAL: TableKey = { key: "ctrl-n", label: "end round", does: { type: "reveal" } };
const PAUSE: TableKey = { key: "ctrl-p", label: "pause", does: { type: "pause" } };
const GO_ON: TableKey = { key: "ctrl-p", label: "go on", does: { type: "continue" } };

export function tableKeys(known: ClientState): TableKey[] {
  const { you, state, table } = known;
  if (!you || !state) return [];
  const isPlaying = state.status === "playing" && state.seat !== null;
  const sit = you.seated || isPlaying || isTeacher(known) ? [] : [SIT];
  const goOn = you.owner && table?.paused ? [GO_ON] : [];
  if (state.status !== "playing" && !table?.series?.playing) {
    return [...goOn, ...ownerKeys(known), ...sit, ...endingKeys(known)];
  }
  const onward = state.status === "playing" ? REVEAL : NEXT;
  const steering = you.owner && table?.series ? [onward, ...table.paused ? [] : [PAUSE]] : [];
  const isBusy = isPlaying && state.turn.includes(state.seat) && !table?.paused;
  return [
    ...goOn,
    ...steering.map((each) => isBusy ? { ...each, label: undefined } : each),
    ...sit,
    ...followKeys(state),
  ];
}

function ownerKeys(known: ClientState): TableKey[] {
  const { you, state, table } = known;
  if (!you?.owner) return [];
  if (!state?.ending) return [START, GAMES];
  const missed = table?.series?.kind === "lesson" ? [MISSED] : [];
  const retry = !table?.series && aboutGame(known)?.retry ? [RETRY] : [];
  return [
    { ...START, label: "play again", does: playAgainRequest(known) },
    ...retry,
    ...missed,
    GAMES,
  ];
}

function endingKeys({ state, table }: ClientState): TableKey[] {
  if (table?.series) return state?.ending ? [RESULTS] : [];
  return [...state?.ending?.canReview ? [COACH] : [], ...state?.ending?.share ? [SHARE] : []];
}

function followKeys({ seat, following, players, status }: StateMessage): TableKey[] {
  if (seat !== null || following === null || status !== "playing" || players.length < 2) return [];
  const by = (step: number): Order => (
    { type: "follow", seat: (following + step + players.length) % players.length }
  );
  return [{ key: "left", does: by(-1) }, { key: "right", label: "next player", does: by(1) }];
}

export function hintsOf(keys: readonly TableKey[]): Hint[] {
  const nameOf = (key: Key): string =>
    key.length === 1 ? key : key === "right" ? "←→" : key.split("-").map(capitalized).join("-");
  return keys.flatMap(({ key, label }): Hint[] => label ? [[nameOf(key), label]] : []);
}

/** Says what Enter will do, so that a remark is never run as a command by surprise. */
export function typingHints(typed: string, known: ClientState): Hint[] {
  const inCompany = Boolean(known.you?.invitation);
  const otherwise = mayChat(known) ? "say it" : inCompany ? "nothing: chat is off" : "play it";
  return [
    ["Enter", parseCommand(`/${typed}`, known) ? "run the command" : otherwise],
    ...mayChat(known) ? [["say TEXT", "chat"] as const] : [],
    ...inCompany ? [["play MOVE", "move"] as const] : [],
    ["help", "commands"],
    ["Esc", "cancel"],
  ];
}
