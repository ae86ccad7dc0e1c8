// The box that a board must fit. It tells the board's styles its size, as container units would.
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sceneOf } from "../../../src/client/client_state.ts";
import type { Result } from "../../../src/core/result.ts";
import type { StateMessage } from "../../../src/protocol/messages.ts";
import { BOARDS } from "../../boards/catalog.ts";
import { TabContext, useTable } from "../context.ts";
import { usePreferences } from "../preferences.ts";

const WIDE_RATIO = 1.3;

export function Stage({ state }: { state: StateMessage }): VNode {
  const { client } = useTable();
  const { held } = useContext(TabContext);
  const [preferences] = usePreferences(state.game);
  const [box, [width, height]] = useSize();
  const { Play } = BOARDS[state.game];
  const move = (command: string): Promise<Result<void>> => {
    const answer = client.move(command);
    held.add(answer);
    return answer.finally(() => held.delete(answer));
  };
  return (
    <div class="frame" ref={box}>
      <div
        class={`stage ${width > WIDE_RATIO * height ? "wide" : ""}`}
        style={{ "--stage-w": `${width}px`, "--stage-h": `${height}px` }}
        tabIndex={0}
        role="group"
        aria-label="Playing area"
      >
        {width > 0 && <Play {...sceneOf(state, preferences)} move={move} />}
      </div>
    </div>
  );
}

function useSize(): [{ current: HTMLDivElement | null }, number[]] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size];
}
