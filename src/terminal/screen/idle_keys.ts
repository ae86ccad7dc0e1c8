// The keys that work between matches.
import { aboutGame, type ClientState } from "../../client/client_state.ts";
import { playAgainRequest } from "../../client/forms.ts";
import type { Key } from "../../core/screen/presenter.ts";
import type { Request } from "../../protocol/requests.ts";

export type IdleKey = {
  readonly key: Key;
  readonly label: string;
  readonly does: Request | "share" | "games";
};

const SIT: IdleKey = { key: "p", label: "sit down", does: { type: "sit" } };
const START: IdleKey = { key: "enter", label: "start", does: { type: "start" } };
const RETRY: IdleKey = { key: "r", label: "retry", does: { type: "restart" } };
const GAMES: IdleKey = { key: "g", label: "games", does: "games" };
const COACH: IdleKey = { key: "c", label: "coach", does: { type: "report", topic: "review" } };
const SHARE: IdleKey = { key: "x", label: "share", does: "share" };

export function idleKeys(known: ClientState): IdleKey[] {
  const { you, state } = known;
  if (!you || !state) return [];
  const sit = you.seated ? [] : [SIT];
  if (state.status === "playing") return state.seat === null ? sit : [];
  const next = state.ending
    ? { ...START, label: "play again", does: playAgainRequest(known) }
    : START;
  const retry = state.ending && aboutGame(known)?.retry;
  return [
    ...you.owner ? [next, ...retry ? [RETRY] : [], GAMES] : [],
    ...sit,
    ...state.ending?.canReview ? [COACH] : [],
    ...state.ending?.share ? [SHARE] : [],
  ];
}
