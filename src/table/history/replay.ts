import { type Game, type Move, type Rules, rulesOf } from "../../core/game.ts";
import type { Json } from "../../core/json.ts";
import type { ReplayMessage } from "../../protocol/messages.ts";
import { wholeState } from "../../protocol/whole_messages.ts";
import { matchPart, WATCHING } from "../broadcast/snapshots.ts";
import type { SavedMatch } from "../ports.ts";
import { replayed } from "../state/match.ts";

/** States are kept this many moves apart, so that rewinding a long match stays quick. */
const BOOKMARK_EVERY = 32;

/** A finished match, seen move by move. It only reads. */
export class Replay {
  readonly #rules: Rules;
  readonly #isRace: boolean;
  readonly #saved: SavedMatch;
  readonly #bookmarks: Json[];

  constructor(game: Game, saved: SavedMatch) {
    this.#rules = rulesOf(game, saved.plan.options);
    this.#isRace = this.#rules === game.race;
    this.#saved = saved;
    this.#bookmarks = [saved.first];
  }

  /** Step 0 is the opening position. A step out of range gives the nearest one. A race follows whoever moved. */
  frame(wanted: number): ReplayMessage {
    const { moves } = this.#saved;
    const rules = this.#rules;
    const step = Math.max(0, Math.min(wanted, moves.length));
    const last: Move | undefined = moves[step - 1];
    const match = {
      ...this.#saved,
      state: this.#stateAt(step),
      moves: step,
      startedAt: 0,
      endedAt: last?.at ?? 0,
    };
    const shared = matchPart(match, rules, true);
    const mover = shared.placings?.[0].seat ?? (last && "seat" in last ? last.seat : 0);
    const own = this.#isRace
      ? { ...WATCHING, following: mover, view: rules.ownView?.(match.state, mover) ?? null }
      : WATCHING;
    const caption = shared.placings
      ? rules.verdict(match.state, shared.players)
      : captionOf(last, shared.players);
    return {
      type: "replay",
      step,
      steps: moves.length,
      caption,
      state: wholeState({ state: shared, own }, 0),
    };
  }

  #stateAt(step: number): Json {
    const { seed, moves } = this.#saved;
    const from = (bookmark: number, upTo: number): Json => {
      const start = bookmark * BOOKMARK_EVERY;
      return replayed(
        this.#rules,
        seed,
        this.#bookmarks[bookmark],
        moves.slice(start, upTo),
        start,
      );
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
