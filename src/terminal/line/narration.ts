// Puts what a host sends into sentences, for line mode.
import { type ClientState, waitingText } from "../../client/client_state.ts";
import type { HostMessage, Person, StateMessage, TableMessage } from "../../protocol/messages.ts";
import { textOf } from "../../core/screen/styled.ts";
import { count, listOf } from "../../core/text/wording.ts";
import { bestScoresTitle, hintText } from "../explanations.ts";
import { drawReport } from "../report_lines.ts";
import type { Playing } from "../shell.ts";

export type Moment = {
  readonly before: ClientState;
  readonly now: ClientState;
  readonly playing: Playing | null;
};

export function narrate(message: HostMessage | null, moment: Moment): string[] {
  switch (message?.type) {
    case undefined:
      return ["The link is lost. Reconnecting…"];
    case "state":
      return stateNews(message, moment);
    case "table":
      return tableNews(message, moment);
    case "you":
      return moment.before.link === "reconnecting" ? ["Connected again."] : [];
    case "chat":
      return [`${message.from} says: ${message.text}`];
    case "refused":
      return [message.reason];
    case "notice":
      return [message.text];
    case "hint":
      return [hintText(message)];
    case "report":
      return [message.title, ...drawReport(message, 78).map(textOf)];
    default:
      return [];
  }
}

function stateNews(state: StateMessage, { before, playing }: Moment): string[] {
  if (!playing) return [];
  const { about, narrator, scene } = playing;
  const earlier = before.state?.match === state.match ? before.state : null;
  if (earlier?.moves === state.moves) return [];
  const watching = state.seat === null ? ` You are watching ${listOf(state.players)}.` : "";
  const closing = state.closesInMs !== null && (earlier?.closesInMs ?? null) === null;
  return [
    ...earlier ? [] : [`${about.title}. /help lists the commands.${watching}`],
    ...narrator.describe(scene, earlier?.view ?? null),
    ...closing ? [`The match ends in ${Math.round((state.closesInMs ?? 0) / 1000)} seconds.`] : [],
    ...endingNews(state),
  ];
}

function endingNews({ ending }: StateMessage): string[] {
  if (!ending) return [];
  const best = ending.best.map(({ name, score, date }, at) =>
    `  ${at + 1}. ${name}, ${score}, ${date}`
  );
  return [ending.verdict, ...best.length > 0 ? [`${bestScoresTitle(ending)}:`, ...best] : []];
}

function tableNews(table: TableMessage, { before, now }: Moment): string[] {
  if (!now.you?.invitation) return [];
  const summary = ({ players, spectators }: TableMessage): string => {
    const people = listOf(players.map(nameAndStanding)) || "nobody yet";
    return `At the table: ${people}.${spectators ? ` ${spectators} watching.` : ""}`;
  };
  if (before.table && summary(before.table) === summary(table)) return [];
  const waiting = now.state?.status === "lobby" ? ` ${waitingText(table, now.you.owner)}` : "";
  return [summary(table) + waiting];
}

function nameAndStanding({ name, points, away }: Person): string {
  const notes = [points > 0 && count(points, "point"), away && "away"].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}
