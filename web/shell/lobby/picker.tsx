// The owner's choice of what to play.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { type Open, useTable } from "../context.ts";
import { BigScreenLink } from "./big_screen.tsx";
import { PartySetup, Setup } from "./setup.tsx";

export function Picker(_: { open: Open }): VNode {
  const known = useTable();
  const [chosen, choose] = useState(known.table.plan.game);
  const about = aboutGame(known, chosen);
  return (
    <div class="stack">
      <PartySetup />
      <div class="row fill">
        <BigScreenLink />
      </div>
      <div class="games">
        {known.games.map(({ id, title, blurb }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => choose(id)}
          >
            <svg viewBox="0 0 48 48" aria-hidden="true">{BOARDS[id]?.Icon()}</svg>
            <b>{title}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
      {about && <Setup key={chosen} about={about} />}
    </div>
  );
}
