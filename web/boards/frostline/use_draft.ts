import { useLayoutEffect, useState } from "preact/hooks";
import type { Press } from "../../../src/core/screen/presenter.ts";
import { type Draft, press } from "../../../src/games/frostline/controls.ts";
import type { FrostlineView } from "../../../src/games/frostline/view_types.ts";
import type { BoardProps } from "../board.ts";
import { useKeys } from "../use_keys.ts";

export type Act = (pressed: Press<Draft>) => void;

/** Keys wait for the answer to a move, so that a fatal one is known for what it is. */
export function useDraft(
  { view, canMove, move }: BoardProps<FrostlineView>,
): [Draft, Act, boolean] {
  const [draft, setDraft] = useState<Draft>({});
  const [keys, setKeys] = useState<string[]>([]);
  const [isWaiting, setWaiting] = useState(false);
  const act: Act = ({ draft, command }) => {
    if (isWaiting) return;
    setDraft(draft);
    setWaiting(Boolean(command));
    if (command) move(command).then(() => setWaiting(false));
  };
  useKeys((name) => {
    const key = name.replace("Arrow", "");
    const isOurs = canMove && key !== "Tab" &&
      (keys.length > 0 || press(draft, key, view) !== null);
    if (isOurs) setKeys((earlier) => [...earlier, key]);
    return isOurs;
  });
  useLayoutEffect(() => {
    if (isWaiting || keys.length === 0) return;
    setKeys((waiting) => waiting.slice(1));
    act(canMove && press(draft, keys[0], view) || { draft });
  }, [keys, isWaiting]);
  return [draft, act, isWaiting];
}
