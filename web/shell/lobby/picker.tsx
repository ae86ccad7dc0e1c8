// The owner's choice of what to play.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { aboutGame } from "../../../src/client/client_state.ts";
import { useTable } from "../context.ts";
import { PlannedLesson } from "../lesson/in_play.tsx";
import { GameIcon } from "../widgets/game_icon.tsx";
import { PanelButton } from "../widgets/panel_button.tsx";
import { BigScreenLink } from "./invite.tsx";
import { Home, useHome } from "./home.tsx";
import { PartySetup, Setup } from "./setup.tsx";

/** With guests the party comes first, and alone, what there is to go on with. */
export function Picker(): VNode {
  const { you, table: { plan } } = useTable();
  const home = useHome();
  const series = (
    <>
      <PlannedLesson />
      <PartySetup />
      <div class="row fill">
        <PanelButton panel="lesson">Lesson</PanelButton>
        <BigScreenLink />
      </div>
    </>
  );
  const seriesLead = you.invitation !== null || plan.series !== undefined;
  // Drawn any sooner, the games would jump from under a finger when the rest arrives.
  if (!you.invitation && home === undefined) return <p class="quiet">One moment…</p>;
  return (
    <div class="stack picker">
      {seriesLead && series}
      {!you.invitation && home && <Home home={home} />}
      <Games />
      {!seriesLead && series}
    </div>
  );
}

function Games(): VNode {
  const known = useTable();
  const [chosen, choose] = useState(known.table.plan.game);
  const about = aboutGame(known, chosen);
  return (
    <>
      <div class="games">
        {known.games.map(({ id, title, blurb }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === chosen}
            onClick={() => choose(id)}
          >
            <GameIcon game={id} />
            <b>{title}</b>
            <small class="unseen">{blurb}</small>
          </button>
        ))}
      </div>
      {about && <p class="quiet" aria-hidden="true">{about.blurb}</p>}
      {about && <Setup key={chosen} about={about} />}
    </>
  );
}
