// Builds the `state` message, the only one that carries a view.
import type { Game, Viewer } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type { Ending, StateMessage } from "../core/messages.ts";
import type { Facts } from "./room.ts";
import type { SavedMatch } from "./saved.ts";

const BEST_SHOWN = 5;

export function matchState(
  game: Game,
  saved: SavedMatch,
  state: Json,
  viewer: Viewer,
): StateMessage {
  const status = game.status(state);
  return {
    type: "state",
    game: game.about.id,
    seat: viewer.seat,
    status: status.over ? "over" : "playing",
    winners: status.over ? status.winners : [],
    view: game.view(state, viewer),
    match: saved.id,
    moves: saved.moves.length,
    players: saved.sitters.map(({ name }) => name),
    turn: status.over ? [] : status.turn,
    elapsedMs: saved.elapsedMs,
    closesInMs: null,
    ending: null,
  };
}

export function currentState(
  facts: Facts,
  seat: number | null,
  closesAt: number | null,
): StateMessage {
  const { match, table } = facts.evening;
  if (!match) return lobbyState(facts, seat);
  const now = facts.services.clock.now();
  const saved = match.saved(now);
  const viewer = { seat, openBoards: table.rules.openBoards };
  const message = matchState(match.game, saved, match.state, viewer);
  if (saved.over) return { ...message, ending: endingOf(facts, match.game, saved, message) };
  return { ...message, closesInMs: closesAt === null ? null : closesAt - now };
}

function lobbyState({ evening, roster }: Facts, seat: number | null): StateMessage {
  return {
    type: "state",
    game: evening.table.plan.game,
    seat,
    status: "lobby",
    winners: [],
    view: null,
    match: null,
    moves: 0,
    players: roster.players.map(({ name }) => name),
    turn: [],
    elapsedMs: 0,
    closesInMs: null,
    ending: null,
  };
}

function endingOf({ services }: Facts, game: Game, saved: SavedMatch, shown: StateMessage): Ending {
  const { view, seat, players } = shown;
  const { category } = game.outcome(saved.snapshot.state, seat ?? 0);
  return {
    verdict: game.narrator.verdict(view, players),
    seed: saved.seed,
    ranked: saved.ranked,
    category,
    best: services.records.best(game.about.id, category, BEST_SHOWN),
    share: seat === null ? null : game.narrator.share?.(view, seat) ?? null,
    canReview: seat !== null && game.review !== undefined,
  };
}
