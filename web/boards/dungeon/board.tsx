import type { ComponentChildren, VNode } from "preact";
import { aimingPrompt } from "../../../src/games/dungeon/controls.ts";
import { type Direction, NAMES } from "../../../src/games/dungeon/grid.ts";
import type { DungeonView } from "../../../src/games/dungeon/view_types.ts";
import type { Board, BoardProps } from "../board.ts";
import { keepFocus } from "../use_keys.ts";
import { Sprite } from "./art.tsx";
import { Map } from "./map.tsx";
import { Journal, Player, Welcome } from "./panels.tsx";
import { type Controls, useControls } from "./use_controls.ts";

type Props = BoardProps<DungeonView>;

export const dungeon: Board<DungeonView> = {
  keys: "Arrow keys move. S, an arrow key and a digit shoot. T takes treasure, A takes arrows, " +
    "X explores safe ground and M shows the map.",
  Icon: () => <Sprite name="otyugh" x={24} y={25} size={0.72} />,
  Play,
};

function Play(props: Props): VNode {
  const { view, canMove } = props;
  const controls = useControls(props);
  const { aiming, focus, ways } = controls;
  return (
    <div class={`dungeon ${aiming ? "aiming" : view.fate ?? ""}`}>
      <div class={`scene ${focus ? "torchlit" : ""}`}>
        <Map view={view} focus={focus} />
        {view.turn === 0 && canMove && focus && !aiming ? <Welcome /> : <Player view={view} />}
        {focus && ways.map((way) => <Exit key={way} way={way} {...controls} />)}
        <p class="prompt" role="status">{aimingPrompt(view, aiming)}</p>
      </div>
      <div class="actions">
        {actions(props, controls).map(([key, label, idle]) => (
          <Key key={key} name={key} disabled={idle} press={controls.press}>{label}</Key>
        ))}
      </div>
      <Journal view={view} />
    </div>
  );
}

type Action = readonly [key: string, label: string, idle?: boolean];

function actions({ view, canMove }: Props, { aiming, focus }: Controls): Action[] {
  const { gems, arrows } = view.places[view.at];
  const zoom: Action = ["m", focus ? "Map" : "Zoom"];
  const distances = [..."12345"].map((caves): Action => [caves, caves, aiming === "way"]);
  if (aiming) return [...distances, ["s", "Cancel"]];
  if (!canMove) return [zoom];
  return [
    ["t", "Treasure", !gems],
    ["a", "Arrows", !arrows],
    ["s", "Shoot"],
    ["x", "Explore"],
    zoom,
  ];
}

function Exit({ way, aiming, press }: Controls & { way: Direction }): VNode {
  return (
    <Key name={way} class={`exit ${way} ${aiming === way ? "aimed" : ""}`} press={press}>
      <span class="unseen">{NAMES[way]}</span>
    </Key>
  );
}

type KeyProps = Pick<Controls, "press"> & {
  name: string;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
};

function Key({ name, press, ...rest }: KeyProps): VNode {
  return (
    <button
      type="button"
      data-key={name}
      onClick={() => press(name)}
      onMouseDown={keepFocus}
      {...rest}
    />
  );
}
