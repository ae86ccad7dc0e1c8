import type { Game, Move } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { ReplayMessage } from "../core/messages.ts";
import { stateAfter } from "./match.ts";
import type { SavedMatch } from "./saved.ts";
import { matchState } from "./state_message.ts";

/** States are kept this many moves apart, so that rewinding a long match stays quick. */
const BOOKMARK_EVERY = 32;

/** A finished match, seen move by move. It only reads. */
export class Replay {
  readonly #game: Game;
  readonly #saved: SavedMatch;
  readonly #bookmarks: Json[];

  constructor(game: Game, saved: SavedMatch) {
    this.#game = game;
    this.#saved = saved;
    this.#bookmarks = [saved.first];
  }

  get game(): Game {
    return this.#game;
  }

  /** Step 0 is the opening position. A step out of range gives the nearest one. */
  frame(wanted: number): ReplayMessage {
    const { moves } = this.#saved;
    const step = Math.max(0, Math.min(wanted, moves.length));
    const last: Move | undefined = moves[step - 1];
    const viewer = { seat: null, openBoards: true };
    const state = matchState(this.#game, this.#saved, this.#stateAt(step), viewer);
    const caption = state.status === "over"
      ? this.#game.narrator.verdict(state.view, state.players)
      : captionOf(last, state.players);
    const shown = { ...state, moves: step, elapsedMs: last?.at ?? 0 };
    return { type: "replay", step, steps: moves.length, caption, state: shown };
  }

  #stateAt(step: number): Json {
    const from = (mark: number, upTo: number): Json => {
      const snapshot = { moves: mark * BOOKMARK_EVERY, state: this.#bookmarks[mark] };
      return stateAfter(this.#game, { ...this.#saved, snapshot }, upTo);
    };
    const nearest = Math.floor(step / BOOKMARK_EVERY);
    for (let next = this.#bookmarks.length; next <= nearest; next++) {
      this.#bookmarks.push(from(next - 1, next * BOOKMARK_EVERY));
    }
    return from(nearest, step);
  }
}

function captionOf(move: Move | undefined, names: readonly string[]): string {
  if (!move || move.kind === "stop") return "The match begins.";
  return move.kind === "giveup"
    ? `${names[move.seat]} gave up.`
    : `${names[move.seat]}: ${move.command}`;
}
