// The owner's orders about the standby.
import { DONE, refuse } from "../../core/result.ts";
import { tell } from "../people/audience.ts";
import { standbyCommand, standbyText } from "../../protocol/standby_text.ts";
import type { Handlers } from "./context.ts";

export const STANDBY_COMMANDS = {
  standby({ audience, broadcast, commits, guest, succession }, { name }) {
    if (!broadcast.invitation) return refuse("Only a table opened with --host can have a standby.");
    if (!name) {
      const { summary, invitation: { url } } = broadcast;
      const text = summary.standby?.ready || summary.volunteers.length > 0
        ? standbyText(summary)
        : `No standby, so the table ends if the host goes. To add one: ${standbyCommand(url)}`;
      tell(guest, { type: "notice", text });
      return DONE;
    }
    const person = audience.named(commits.state, name);
    return person ? succession.approve(person) : refuse("Nobody here has that name.");
  },
  handover({ audience, commits, run, succession }, { name }) {
    const { standby } = commits.state;
    if (!standby?.ready) return refuse("No standby is ready. /standby tells how to add one.");
    if (name && audience.named(commits.state, name)?.id !== standby.person.id) {
      return refuse(`Only the standby can take the table, and that is not ${name}.`);
    }
    // Its receipt goes with the table, so the new host answers this request and does not repeat it.
    run({ type: "tick" });
    return succession.handOver();
  },
} satisfies Partial<Handlers>;
