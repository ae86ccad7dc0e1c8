// Puts together the whole screen from what the shell holds at one moment.
import type { ClientState } from "../../client/client_state.ts";
import type { Hint, Size } from "../../core/screen/presenter.ts";
import type { Line } from "../../core/screen/styled.ts";
import { capitalized } from "../../core/text/wording.ts";
import { heldText } from "../explanations.ts";
import type { Playing, Seating } from "../shell.ts";
import { benchText, isTeacher, racersOf, raceText } from "../standing.ts";
import type { Board } from "./board.ts";
import { mayChat } from "./company.ts";
import { drawFrame } from "./frame.ts";
import type { MessageLine } from "./message_line.ts";
import type { Overlay } from "./overlays/overlay.ts";
import type { Stage } from "./stages/stage.ts";
import { hintsOf, tableKeys, typingHints } from "./table_keys.ts";

export type Moment = {
  readonly seating: Seating;
  readonly playing: Playing | null;
  readonly board: Board;
  /** The one shown, and the one that Tab turns to. */
  readonly stages: readonly Stage[];
  readonly overlay: Overlay | null;
  readonly message: MessageLine;
  /** Whether the line being typed answers a game's question. */
  readonly isAsking: boolean;
};

export function drawPicture(moment: Moment, size: Size): Line[] {
  const { seating: { client: { known } }, stages: [stage], overlay, message } = moment;
  const frame = {
    known,
    title: titleOf(moment),
    stage: overlay ? { ...stage, draw: (room: Size) => overlay.draw(room) } : stage,
    covered: overlay !== null,
    message: message.draw(size.width, overlay ? "" : statusText(known, moment)),
    keys: () => keysOf(known, moment),
  };
  return drawFrame(frame, size, Date.now());
}

function titleOf({ seating: { client, presenters }, stages: [{ name }] }: Moment): string {
  const { state, table } = client.known;
  const game = presenters.about(state?.game ?? "")?.title ?? "";
  if (name === "lobby") return capitalized(table?.plan.series ?? game);
  return name === "countdown" || name === "podium" ? table?.series?.title ?? game : game;
}

/** What the message line says while it has no news. */
function statusText(known: ClientState, { board, stages: [{ name }] }: Moment): string {
  const { state, table, you } = known;
  if (board.waiting.length > 0) return heldText(board.waiting.map(({ command }) => command));
  if (table?.paused) return you?.owner ? "Paused. Ctrl-P goes on." : "The owner has paused play.";
  if (name === "podium") return "That was the last round.";
  if (name === "countdown" || name === "answer" || !state) return "";
  if (state.status !== "playing") return state.ending?.verdict ?? "";
  if (isTeacher(known)) return "";
  if (state.seat === null) return `You are watching. ${benchText(known, "Press p")}`;
  const isDone = racersOf(known).length > 0 && !state.turn.includes(state.seat);
  return isDone ? `You are done: ${raceText(racersOf(known))}.` : "";
}

function keysOf(known: ClientState, moment: Moment): readonly Hint[] {
  const { board, message, overlay, stages: [stage, other] } = moment;
  if (moment.isAsking) return [["Enter", "answer"], ["Esc", "cancel"]];
  if (message.typed !== null) return typingHints(message.typed, known);
  if (overlay) return overlay.keys;
  const playing = stage.name === "board" ? moment.playing : null;
  return [
    ...hintsOf(tableKeys(known)),
    ...playing ? board.keys(playing) : [],
    ...other ? [["Tab", other.name] as const] : [],
    ["/", mayChat(known) ? "chat" : "command"],
    ["?", "help"],
    ["Esc", playing && board.read(playing, "escape") ? "back" : "menu"],
  ];
}
