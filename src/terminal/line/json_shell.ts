import type { ClientState } from "../../client/client_state.ts";
import type { HostMessage } from "../../protocol/messages.ts";
import { explanation } from "../explanations.ts";
import { LineShell } from "./line_shell.ts";
import { announcesRound } from "./table_news.ts";
import { printJson } from "../io/output.ts";
import type { Topic } from "../typed_commands.ts";

const PRINTED = new Set<HostMessage["type"]>(["state", "hint", "chat", "report", "standings"]);

/** `--json`: one object a line, and never a prompt. */
export class JsonShell extends LineShell {
  protected show(message: HostMessage | null, before: ClientState): void {
    if (message === null) console.error("The link is lost. Reconnecting…");
    else if (message.type === "notice") console.error(message.text);
    else if (message.type === "refused") this.refuse(message.reason);
    else if (PRINTED.has(message.type) && !onlyUnranks(message, before)) printJson(message);
    if (message && tellsOfRound(message, before)) {
      const { series, nextInMs } = this.client.known.table!;
      const { round, rounds, playing } = series!;
      printJson({ type: "round", round, rounds, ...playing, startsInMs: nextInMs });
    }
  }

  protected async answer(typed: string): Promise<void> {
    if (!typed) return;
    // A script's first move is meant for the first round, so it waits for it.
    if (isCountingDown(this.client.known)) await this.#countedDown();
    await this.client.move(typed);
  }

  protected refuse(reason: string): void {
    printJson({ type: "refused", reason });
  }

  protected explain(topic: Topic): void {
    // The host's own message has been printed.
    if (topic === "standings") return;
    printJson({
      type: topic,
      text: explanation(topic, this.client.known, this.playing).join("\n"),
    });
  }

  async #countedDown(): Promise<void> {
    const over = Promise.withResolvers<void>();
    const stopListening = this.client.listen(() => {
      if (!isCountingDown(this.client.known)) over.resolve();
    });
    await over.promise.finally(stopListening);
  }
}

/** Each round but the first is told of after the standings of the one before. */
function tellsOfRound(message: HostMessage, { table, standings }: ClientState): boolean {
  if (message.type === "table") {
    return announcesRound(message, table) && message.series?.round === 1;
  }
  return message.type === "standings" && table?.series?.phase === "waiting" &&
    (standings?.series !== message.series || standings.round !== message.round);
}

function isCountingDown({ state, table, closed }: ClientState): boolean {
  return !closed && !state?.match && typeof table?.nextInMs === "number" && !table.paused;
}

/** A hint unranks a match, and is answered by one object. */
function onlyUnranks(message: HostMessage, { state }: ClientState): boolean {
  return message.type === "state" && message.match === state?.match &&
    message.moves === state.moves && state.ranked && !message.ranked;
}
