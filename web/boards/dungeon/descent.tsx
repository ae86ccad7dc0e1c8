// The descent. A tap on known ground travels there, and one on the unknown only chooses it.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Press } from "../../../src/core/screen/presenter.ts";
import { retold } from "../../../src/core/text/retold.ts";
import { count } from "../../../src/core/text/wording.ts";
import { aimingPrompt } from "../../../src/games/dungeon/controls.ts";
import { AT_REST, type Pointing, press } from "../../../src/games/dungeon/descent/controls.ts";
import { mayHoldOtyugh, nameOf } from "../../../src/games/dungeon/descent/places.ts";
import {
  describePlace,
  describeStairs,
  describeStakes,
  latestNews,
  MEANINGS,
} from "../../../src/games/dungeon/descent/reading.ts";
import { isPerilous } from "../../../src/games/dungeon/reading.ts";
import type { DescentView } from "../../../src/games/dungeon/view_types.ts";
import type { BoardProps } from "../board.ts";
import { useKeys } from "../use_keys.ts";
import { Badge } from "./art.tsx";
import { Clue, Level } from "./level.tsx";
import { type Choice, Keys } from "./panels.tsx";
import { ARROW_KEYS } from "./use_controls.ts";

type Props = BoardProps<DescentView>;

export function Descent(props: Props): VNode {
  const { view, canMove } = props;
  const [draft, act] = usePointing(props);
  const cursor = canMove ? draft.cursor : null;
  const pressKey = (key: string): boolean => act(press(draft, key, view));
  const tap = (at: number): boolean =>
    view.places[at] && view.places[at].otyugh !== "wounded"
      ? act({ draft: AT_REST, command: at === view.at ? undefined : `go ${nameOf(view.grid, at)}` })
      : act({ draft: { aiming: null, cursor: at } });
  return (
    <div class={`dungeon descent ${view.fate ?? ""}`} data-turn={view.turn}>
      <Stock view={view} />
      <div class="scene">
        <Level key={view.level} view={view} cursor={cursor} tap={canMove ? tap : null} />
      </div>
      <Story {...props} draft={draft} />
      {canMove && <Keys choices={choices(view, cursor)} press={pressKey} />}
    </div>
  );
}

function usePointing(
  { view, canMove, move }: Props,
): [Pointing, (pressed: Press<Pointing> | null) => boolean] {
  const [draft, setDraft] = useState(AT_REST);
  const shotOnTurn = useRef<number | null>(null);
  const act = (pressed: Press<Pointing> | null): boolean => {
    if (!pressed) return false;
    setDraft(pressed.draft);
    // A second shot waits for word of the first, so that a double tap cannot waste an arrow.
    const shoots = !!pressed.command?.startsWith("shoot");
    if (!pressed.command || (shoots && shotOnTurn.current === view.turn)) return true;
    if (shoots) shotOnTurn.current = view.turn;
    move(pressed.command).then(() => shotOnTurn.current = null);
    return true;
  };
  useKeys((key, { repeat }) => {
    if (!canMove || key === "Tab") return false;
    const isRash = repeat && draft.cursor === null && isPerilous(view);
    return isRash || act(press(draft, ARROW_KEYS[key] ?? key.toLowerCase(), view));
  });
  return [draft, act];
}

function Stock({ view }: { view: DescentView }): VNode {
  return (
    <p class="stock">
      <span>Level {view.level}/{view.levels}</span>
      <span>
        <Badge name="arrow" /> {view.arrows}
      </span>
      <span>{count(view.otyughs, "Otyugh")}</span>
      <span>{count(view.score, "point")}</span>
    </p>
  );
}

function Story({ view, seat, canMove, draft }: Props & { draft: Pointing }): VNode {
  const next = view.explanation?.text ?? (canMove && nextStep(view, draft));
  return (
    <div class="story" tabIndex={0} role="group" aria-label="Story">
      <p role="status">
        {retold(latestNews(view), seat)} <b>{next}</b>
      </p>
      {view.explanation
        ? <p class="quiet">Dotted rings: the clues. Green: the way.</p>
        : <Legend view={view} />}
    </div>
  );
}

function Legend({ view }: { view: DescentView }): VNode {
  return (
    <ul>
      {MEANINGS.map(([kind, meaning]) => (
        <li key={kind}>
          <svg viewBox="-22 -22 44 44" role="img" aria-label={kind}>
            <Clue kind={kind} />
          </svg>
          {meaning}
        </li>
      ))}
      {view.hoard !== null && (
        <li>
          <Badge name="ruby" />extra gems
        </li>
      )}
    </ul>
  );
}

function nextStep(view: DescentView, { aiming, cursor }: Pointing): string | undefined {
  if (aiming) return aimingPrompt(view, aiming);
  if (cursor !== null) return describePlace(view, cursor);
  if (view.stairs) return describeStakes(view);
  if (view.turn === 0) return "Two hits kill, and you have one arrow to spare. Start with Explore.";
  const howTo = "Tap a ? to go or shoot. Stand on a smell to ring what is two steps off.";
  return describeStairs(view) ?? (view.level === 1 ? howTo : undefined);
}

function choices(view: DescentView, cursor: number | null): Choice[] {
  const explore: Choice = ["x", "Explore"];
  if (cursor === null) return view.stairs ? [["l", "Leave"], ["d", "Descend"], explore] : [explore];
  const name = nameOf(view.grid, cursor);
  const isEmpty = !mayHoldOtyugh(view, cursor);
  const isSettled = cursor in view.struck || cursor in view.places;
  return [
    ["s", "Shoot", isEmpty || view.arrows === 0],
    ["o", "✓ Safe", isSettled],
    ["u", "! Suspect", isSettled],
    ["enter", `Go ${name}`],
    explore,
  ];
}
