import type { HostMessage } from "../../protocol/messages.ts";
import { explanation } from "../explanations.ts";
import { LineShell } from "./line_shell.ts";
import { printJson } from "../io/output.ts";
import type { LocalCommand } from "../typed_commands.ts";

const PRINTED = new Set<HostMessage["type"]>(["state", "hint", "chat", "report", "standings"]);

/** `--json`: one object a line, and never a prompt. */
export class JsonShell extends LineShell {
  protected show(message: HostMessage | null): void {
    if (message === null) console.error("The link is lost. Reconnecting…");
    else if (message.type === "notice") console.error(message.text);
    else if (message.type === "refused") this.refuse(message.reason);
    else if (PRINTED.has(message.type)) printJson(message);
  }

  protected async answer(typed: string): Promise<void> {
    if (typed) await this.client.move(typed);
  }

  protected refuse(reason: string): void {
    printJson({ type: "refused", reason });
  }

  protected explain(topic: Exclude<LocalCommand, "quit">): void {
    printJson({
      type: topic,
      text: explanation(topic, this.client.known, this.playing).join("\n"),
    });
  }
}
