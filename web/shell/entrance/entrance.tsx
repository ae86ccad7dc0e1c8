import type { ComponentChildren, VNode } from "preact";
import type { Identity } from "../../../src/client/table_client.ts";
import { MAX_NAME_LENGTH } from "../../../src/protocol/limits.ts";
import type { ClosedMessage } from "../../../src/protocol/messages.ts";
import { identityFor, lastVisit, rememberVisit } from "./visit.ts";

type Props = { enter: (identity: Identity) => void; closed?: ClosedMessage };

export function Doorway({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="doorway">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h1>Parlor</h1>
      {children}
    </main>
  );
}

export function Entrance({ enter, closed }: Props): VNode {
  return (
    <Doorway>
      <p class="quiet" role="status">{closed?.reason ?? "Game night is on. Pull up a chair."}</p>
      <form class="card stack" onSubmit={(event) => enter(identityFrom(event))}>
        <label class="stack">
          Your name
          <input
            name="name"
            defaultValue={lastVisit().name}
            maxLength={MAX_NAME_LENGTH}
            autofocus
            autocomplete="nickname"
          />
        </label>
        {closed?.code === "password" && (
          <label class="stack">
            Password<input name="password" type="password" required />
          </label>
        )}
        <div class="row fill">
          <button type="submit" class="primary">Play</button>
          <button type="submit" name="watch">Watch</button>
        </div>
      </form>
    </Doorway>
  );
}

function identityFrom(event: SubmitEvent & { currentTarget: HTMLFormElement }): Identity {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const name = String(form.get("name"));
  rememberVisit({ name, ...form.has("password") && { password: String(form.get("password")) } });
  return identityFor(name, event.submitter?.getAttribute("name") ? "spectator" : "player");
}
