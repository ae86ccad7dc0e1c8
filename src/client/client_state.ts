// What a client knows of its table, shared by the terminal and the page.
import type { About } from "../core/game.ts";
import type { Json } from "../core/json.ts";
import type {
  ChatMessage,
  ClosedMessage,
  HostMessage,
  SeriesInfo,
  StandingsMessage,
  StateMessage,
  TableMessage,
  YouMessage,
} from "../protocol/messages.ts";
import type { Options } from "../core/options.ts";
import type { Scene } from "../core/screen/scene.ts";
import { count, listOf, stopwatch } from "../core/text/wording.ts";

const CHAT_KEPT = 200;

export type ClientState = {
  readonly link: "connecting" | "open" | "reconnecting" | "closed";
  readonly closed: ClosedMessage | null;
  readonly you: YouMessage | null;
  readonly table: TableMessage | null;
  readonly state: StateMessage | null;
  /** When `state` and `table` came, by this device's clock. */
  readonly stateAt: number;
  readonly tableAt: number;
  /** The latest, which may be of an earlier series. */
  readonly standings: StandingsMessage | null;
  readonly chat: readonly ChatMessage[];
  readonly games: readonly About[];
};

export const UNCONNECTED: ClientState = {
  link: "connecting",
  closed: null,
  you: null,
  table: null,
  state: null,
  stateAt: 0,
  tableAt: 0,
  standings: null,
  chat: [],
  games: [],
};

export function afterMessage(known: ClientState, message: HostMessage, now: number): ClientState {
  switch (message.type) {
    case "state":
      // The first state on a new link is followed by the recent chat again.
      return {
        ...known,
        state: message,
        stateAt: now,
        chat: known.link === "open" ? known.chat : [],
      };
    case "chat":
      return { ...known, chat: [...known.chat, message].slice(-CHAT_KEPT) };
    case "you":
      return { ...known, you: message, link: "open" };
    case "table":
      return { ...known, table: message, tableAt: now };
    case "standings":
      return { ...known, standings: message };
    case "games":
      return { ...known, games: message.games };
    case "closed":
      return { ...known, closed: message, link: "closed" };
    default:
      return known;
  }
}

/** Undefined until the host has listed its games. */
export function aboutGame(known: ClientState, id = known.state?.game): About | undefined {
  return known.games.find((about) => about.id === id);
}

/** One copy of a raced game is drawn as the solo game that it is. */
export function sceneOf(state: StateMessage, preferences: Options): Scene<Json> {
  const { view, seat, players, turn, status, following } = state;
  const canMove = seat !== null && turn.includes(seat);
  const scene = { view, seat, names: players, canMove, over: status === "over", preferences };
  if (following === null) return scene;
  return {
    ...scene,
    seat: seat === null ? null : 0,
    names: [players[following]],
    over: !turn.includes(following),
  };
}

/** The time until the next round of a series, when one is awaited. */
export function nextRoundInMs({ table, tableAt }: ClientState, now: number): number | null {
  if (!table || table.nextInMs === null) return null;
  return Math.max(0, table.nextInMs - (table.paused ? 0 : now - tableAt));
}

/** The time played, or once the match is closing, the time left. */
export function clockText({ state, stateAt, table }: ClientState, now: number): string {
  if (!state || state.status === "lobby" || table?.series?.unranked) return "";
  const since = state.status === "playing" && !state.paused ? now - stateAt : 0;
  if (state.closesInMs === null) return stopwatch(state.elapsedMs + since);
  return `${stopwatch(state.closesInMs - since + 999)} left`;
}

export function watchingText({ spectators, watching }: TableMessage): string {
  if (spectators === 0) return "";
  const more = spectators - watching.length;
  return `Watching: ${listOf([...watching, ...more > 0 ? [count(more, "other")] : []])}`;
}

/** What a lobby is waiting for. */
export function waitingText({ players, startsAt }: TableMessage, isOwner: boolean): string {
  const missing = (startsAt ?? 0) - players.filter(({ away }) => !away).length;
  if (missing > 0) {
    return `Starting when ${count(missing, "more player")} sit${missing === 1 ? "s" : ""} down.`;
  }
  return isOwner ? "Start when everyone is here." : "Waiting for the owner to start.";
}

/** False in a lesson that hides scores, or that has nobody to compare them with. */
export function showsPlaces({ table, state }: ClientState): boolean {
  const series = table?.series;
  return !series?.unranked && !(series?.kind === "lesson" && state?.players.length === 1);
}

export function isDaily({ table }: ClientState): boolean {
  return Boolean(table?.plan.options.daily);
}

export function teamOf(
  series: SeriesInfo | null | undefined,
  player: string,
): SeriesInfo["teams"][number] | undefined {
  return series?.teams.find(({ members }) => members.includes(player));
}
