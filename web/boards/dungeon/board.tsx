import type { VNode } from "preact";
import { aimingPrompt } from "../../../src/games/dungeon/controls.ts";
import { type Direction, NAMES } from "../../../src/games/dungeon/grid.ts";
import { type DungeonView, isDescent } from "../../../src/games/dungeon/view_types.ts";
import type { Board, BoardProps } from "../board.ts";
import { keepFocus } from "../use_keys.ts";
import { Sprite } from "./art.tsx";
import { Descent } from "./descent.tsx";
import { Map } from "./map.tsx";
import { type Choice, Journal, Keys, Player, Welcome } from "./panels.tsx";
import { type Controls, useControls } from "./use_controls.ts";

type Props = BoardProps<DungeonView>;

export const dungeon: Board<DungeonView> = {
  keys: "Arrow keys move. S, an arrow key and a digit shoot. T takes treasure, A takes arrows, " +
    "X explores safe ground and M shows the map. In a descent, N or G chooses a place: then Enter goes " +
    "there, S shoots it, and O or U marks it safe or suspect. D descends and L leaves.",
  Icon: () => <Sprite name="otyugh" x={24} y={25} size={0.72} />,
  Play: ({ view, ...rest }) =>
    isDescent(view) ? <Descent view={view} {...rest} /> : <Play view={view} {...rest} />,
};

function Play(props: Props): VNode {
  const { view, canMove, seat, names } = props;
  const controls = useControls(props);
  const { aiming, focus, ways } = controls;
  const welcoming = view.turn === 0 && canMove && focus && !aiming;
  return (
    <div class={`dungeon ${aiming ? "aiming" : view.fate ?? ""}`}>
      <div class={`scene ${focus ? "torchlit" : ""} ${welcoming ? "welcoming" : ""}`}>
        <Map view={view} focus={focus} who={seat === null ? names[0] : "You"} />
        {welcoming ? <Welcome /> : <Player view={view} />}
        {focus && ways.map((way) => <Exit key={way} way={way} {...controls} />)}
        <p class="prompt" role="status">{aimingPrompt(view, aiming)}</p>
      </div>
      <Keys choices={actions(props, controls)} press={controls.press} />
      <Journal view={view} seat={seat} />
    </div>
  );
}

function actions({ view, canMove }: Props, { aiming, focus }: Controls): Choice[] {
  const { gems, arrows } = view.places[view.at];
  const zoom: Choice = ["m", focus ? "Map" : "Zoom"];
  const distances = [..."12345"].map((caves): Choice => [caves, caves, aiming === "way"]);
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
    <button
      type="button"
      class={`exit ${way} ${aiming === way ? "aimed" : ""}`}
      onClick={() => press(way)}
      onMouseDown={keepFocus}
    >
      <span class="unseen">{NAMES[way]}</span>
    </button>
  );
}
