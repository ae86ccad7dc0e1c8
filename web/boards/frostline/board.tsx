import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { attempt } from "../../../src/games/frostline/controls.ts";
import { type Hex, same } from "../../../src/games/frostline/hex.ts";
import { toldTo } from "../../../src/games/frostline/reading.ts";
import type { FrostlineView } from "../../../src/games/frostline/view_types.ts";
import type { Board, BoardProps } from "../board.ts";
import { HEX, Picture } from "./art.tsx";
import { Gauges } from "./gauges.tsx";
import { Land } from "./land.tsx";
import { offersAt, Tray } from "./tray.tsx";
import { useDraft } from "./use_draft.ts";

type Props = BoardProps<FrostlineView>;

export const frostline: Board<FrostlineView> = {
  keys:
    "Q W E and A S D move, and with Shift stride. C, B or T and a direction chops, bridges or " +
    "tunnels. F camps, Z waits, and numbers answer.",
  Icon,
  Play,
};

function Icon(): VNode {
  return (
    <g transform="translate(24 25)scale(1.2)">
      <path d={HEX} fill="#5fb0d9" />
      <Picture of="peak" />
    </g>
  );
}

function Play(props: Props): VNode {
  const { canMove } = props;
  const view = toldTo(props.seat, props.view);
  const [draft, act, isWaiting] = useDraft(props);
  /** A harmless move with no other to choose from is made at once. A harmful one takes its button. */
  const tap = (cursor: Hex): void => {
    const [first, other] = offersAt(view, cursor)
      .filter(({ command }) => canMove && command.startsWith(draft.verb ?? ""));
    const isPlain = first?.direction && !other && !first.barred;
    const isAgain = first?.direction && draft.cursor && same(draft.cursor, cursor);
    const isMade = (isPlain || isAgain) && first.health >= 0;
    act(isMade ? attempt(view, first.command) : { draft: { cursor } });
  };
  return (
    <div
      class="frostline"
      aria-busy={isWaiting}
      style={{ "--gap": Math.max(0, view.frost?.gap ?? 12) }}
    >
      <Land view={view} draft={draft} tap={tap} />
      <Wound health={view.health} />
      <Gauges {...view} />
      <Tray {...props} view={view} draft={draft} act={act} />
    </div>
  );
}

/** A red flash, each time that health falls. */
function Wound({ health }: { health: number }): VNode {
  const last = useRef(health);
  return useMemo(() => {
    const fell = health < last.current;
    last.current = health;
    return <i key={health} class={fell ? "wound" : ""} />;
  }, [health]);
}
