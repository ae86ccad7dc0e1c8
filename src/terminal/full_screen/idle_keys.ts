// The keys that work between matches.
import type { ClientState } from "../../client/client_state.ts";
import type { Key } from "../../core/presenter.ts";

/** With no command, the key opens the choice of game. */
export type IdleKey = { readonly key: Key; readonly label: string; readonly command?: string };

export function idleKeys({ you, state }: ClientState): IdleKey[] {
  if (!you || !state) return [];
  const sit = you.seated ? [] : [{ key: "p", label: "sit down", command: "/sit" }];
  if (state.status === "playing") return state.seat === null ? sit : [];
  const next = state.ending
    ? { label: "play again", command: "/again" }
    : { label: "start", command: "/start" };
  return [
    ...you.owner ? [{ key: "enter", ...next }, { key: "g", label: "games" }] : [],
    ...sit,
    ...state.ending?.canReview ? [{ key: "c", label: "coach", command: "/review" }] : [],
    ...state.ending?.share ? [{ key: "x", label: "share", command: "/share" }] : [],
  ];
}
