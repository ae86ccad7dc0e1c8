// What has just happened or is being looked at, and what can be done about it.
import type { VNode } from "preact";
import type { Press } from "../../../src/core/screen/presenter.ts";
import { attempt, type Draft, questionOf } from "../../../src/games/frostline/controls.ts";
import { type Hex, same } from "../../../src/games/frostline/hex.ts";
import type { FrostlineView, Offer } from "../../../src/games/frostline/view_types.ts";
import { cellAt, lookAt } from "../../../src/games/frostline/window.ts";
import { keepFocus } from "../use_keys.ts";
import { Emblem } from "./art.tsx";
import type { Act } from "./use_draft.ts";

type Props = { view: FrostlineView; canMove: boolean; draft: Draft; act: Act };
type Choice = readonly [label: string, note: string, pressed: Press<Draft>, barred?: string | null];

export function offersAt({ offers }: FrostlineView, hex: Hex): Offer[] {
  return offers.filter(({ at }) => same(at, hex));
}

export function Tray(props: Props): VNode {
  const { view, canMove, draft, act } = props;
  const looked = !isTalking(view, draft) && draft.cursor;
  const isPrimed = canMove && view.turn === 0 && !looked && !draft.verb;
  const isEmpty = !canMove && !looked && view.news.length === 0;
  return (
    <div class={`tray ${view.talk ? "talk" : isEmpty ? "unseen" : ""}`}>
      <p role="status">
        {questionOf(draft) ?? (looked ? lookAt(view, looked) : <News {...props} />)}
        <span class="unseen">{view.summary}</span>
      </p>
      {isPrimed && <Primer />}
      {choicesOf(props).map(([label, note, pressed, barred]) => (
        <button
          type="button"
          key={label}
          class={barred ? "barred" : ""}
          disabled={!canMove}
          onMouseDown={keepFocus}
          // The button may have come up under a finger in the middle of a double tap.
          onClick={({ detail }) => (detail < 2 || !(looked || view.talk)) && act(pressed)}
        >
          {label} <small>{note}</small>
        </button>
      ))}
    </div>
  );
}

/** A look at the map hides a choice only if the hex offers another way on. A beacon's never does. */
function isTalking(view: FrostlineView, { cursor }: Draft): boolean {
  return !!view.talk && (!cursor || same(cursor, view.at) || offersAt(view, cursor).length === 0);
}

function Primer(): VNode {
  return (
    <ul class="primer">
      <li>
        Tap a hex beside you to move<span class="keyed">, or press its letter</span>. Dots mean slow
        going.
      </li>
      <li>Tap a forest, then Chop, for wood.</li>
      <li>Follow the orange arrow to the beacon.</li>
    </ul>
  );
}

function News({ view }: Props): VNode {
  const { news, talk } = view;
  return (
    <>
      {news.join(" ")}
      {talk && (
        <span class="speech">
          <Emblem of={cellAt(view, view.at)?.thing ?? "you"} />
          <span>
            <b>{talk.title}.</b> {talk.text}
          </span>
        </span>
      )}
    </>
  );
}

function choicesOf({ view, canMove, draft }: Props): Choice[] {
  const { risk, cursor, verb } = draft;
  if (risk) return [["Yes", "Y", { draft: {}, command: risk }], ["No", "N", { draft: {} }]];
  const spoken = isTalking(view, draft) ? view.talk?.choices : undefined;
  // A camp that would heal nothing shows only when the player's own hex is tapped.
  const offers = spoken ??
    offersAt(view, cursor ?? view.at).filter(({ label, health, barred }) =>
      canMove && (cursor || label !== "Camp" || health > 0 && !barred)
    );
  const choices = offers.map(({ label, command, cost, barred }, at): Choice => [
    spoken ? `${at + 1}. ${label}` : label,
    cost,
    attempt(view, command),
    barred,
  ]);
  return canMove && !spoken && !cursor ? [...jobsOf(view, verb), ...choices] : choices;
}

/** The work that can be done nearby. Each waits for a hex, or is called off if pressed again. */
function jobsOf({ offers }: FrostlineView, chosen?: string): Choice[] {
  return ["Chop", "Bridge", "Tunnel"]
    .filter((job) => offers.some(({ label, barred }) => label === job && !barred))
    .map((job) => {
      const verb = job.toLowerCase();
      return [job, job[0], { draft: verb === chosen ? {} : { verb } }];
    });
}
