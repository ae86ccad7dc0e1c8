import type { ComponentChildren, VNode } from "preact";
import type { Identity } from "../../../src/client/table_client.ts";
import { MAX_NAME_LENGTH } from "../../../src/protocol/limits.ts";
import type { ClosedMessage } from "../../../src/protocol/messages.ts";
import { cameToWatch, identityFor, lastVisit, rememberVisit, spectatorIdentity } from "./visit.ts";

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
        <NameField name={cameToWatch() ? "" : lastVisit().name} />
        {closed?.code === "password" && (
          <label class="stack">
            Password<input name="password" type="password" required />
          </label>
        )}
        <Roles />
      </form>
    </Doorway>
  );
}

function NameField({ name }: { name?: string }): VNode {
  return (
    <label class="stack">
      Your name
      <input
        name="name"
        defaultValue={name}
        maxLength={MAX_NAME_LENGTH}
        autofocus
        autocomplete="nickname"
      />
    </label>
  );
}

/** Enter presses the first button. The form is told which, since Safari 15 has no `submitter`. */
function Roles(): VNode {
  const choose = ({ currentTarget: { form, value } }: { currentTarget: HTMLButtonElement }): void =>
    form?.setAttribute("data-role", value);
  return (
    <div class="row fill">
      {!cameToWatch() && (
        <button type="submit" class="primary" value="player" onClick={choose}>Play</button>
      )}
      <button
        type="submit"
        class={cameToWatch() ? "primary" : ""}
        value="spectator"
        onClick={choose}
      >
        Watch
      </button>
    </div>
  );
}

function identityFrom(event: Event & { currentTarget: HTMLFormElement }): Identity {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const name = String(form.get("name"));
  if (form.has("password")) rememberVisit({ password: String(form.get("password")) });
  if (cameToWatch()) return spectatorIdentity(name);
  rememberVisit({ name });
  return identityFor(
    name,
    event.currentTarget.dataset.role === "spectator" ? "spectator" : "player",
  );
}
