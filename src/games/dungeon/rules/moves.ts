import type { Move, Status } from "../../../core/game.ts";
import { placingsOf } from "../../../core/placings.ts";
import type { Random } from "../../../core/random.ts";
import { ok, type Refusal, refuse, type Result } from "../../../core/result.ts";
import { listOf } from "../../../core/text/wording.ts";
import { type Command, type Loot, parseCommand } from "../commands.ts";
import { Expedition } from "./expedition.ts";
import { type Direction, NAMES, waysOf } from "../grid.ts";
import { makePlan } from "../reasoning/plan.ts";
import { lootAt } from "../reading.ts";
import type { DungeonState, Progress } from "./state.ts";
import { isNews, tellExploring, tellShot, tellStep, tellWin } from "./story.ts";
import type { Shot } from "../view_types.ts";

export const LOG_LENGTH = 30;

/** What a command did. */
type Effect = { readonly text: string; readonly shot?: Shot };

export function apply(state: DungeonState, move: Move, random: Random): Result<DungeonState> {
  const { dungeon, progress } = state;
  if (move.kind !== "play") {
    return ok(after(state, { ...progress, fate: "quit" }, { text: "The hunt is called off." }));
  }
  const command = parseCommand(move.command);
  if (!command.ok) return command;
  const expedition = new Expedition(dungeon, progress);
  const effect = carryOut(expedition, command.value, random);
  return effect.ok ? ok(after(state, expedition.progress, effect.value)) : effect;
}

export function status({ progress: { fate } }: Pick<DungeonState, "progress">): Status {
  return fate ? { over: true, placings: placingsOf([fate === "won"]) } : { over: false, turn: [0] };
}

function after(state: DungeonState, progress: Progress, effect: Effect): DungeonState {
  const turn = state.turn + 1;
  const win = progress.fate === "won" ? [tellWin(lootAt(state.dungeon.cells[progress.at]))] : [];
  const log = [...state.log, { turn, text: [effect.text, ...win].join(" ") }].slice(-LOG_LENGTH);
  return { ...state, progress, turn, log, shot: effect.shot ?? null };
}

function carryOut(expedition: Expedition, command: Command, random: Random): Result<Effect> {
  if (command.verb === "explore") return explore(expedition);
  if (command.verb === "pickup") return pickUp(expedition, command.loot ?? "both");
  const { verb, way } = command;
  if (verb === "shoot" && expedition.progress.arrows === 0) {
    return refuse("You have no arrows. Look for more in the caves and tunnels.");
  }
  if (!way || !expedition.here.exits.includes(way)) return noSuchExit(expedition, way);
  if (verb === "shoot") return shoot(expedition, way, command.caves);
  expedition.walk(way, random.fraction() < 0.5);
  return ok({ text: tellStep(way, expedition.progress) });
}

export function noSuchExit(
  { here }: Pick<Expedition, "here">,
  way: Direction | undefined,
): Refusal {
  const exits = listOf(waysOf(here.exits).map((exit) => NAMES[exit]), "or");
  return refuse(`${way ? `There is a wall to the ${NAMES[way]}.` : "Which way?"} Try ${exits}.`);
}

function shoot(expedition: Expedition, way: Direction, caves: number | undefined): Result<Effect> {
  if (!caves) return refuse(`Say how many caves, as in "shoot ${NAMES[way]} 1".`);
  const shot = expedition.shoot(way, caves);
  return ok({ text: tellShot(way, caves, shot.hit), shot });
}

function pickUp(expedition: Expedition, loot: Loot): Result<Effect> {
  const { gems, arrows } = expedition.here;
  const taken = lootAt({ treasure: { gems }, arrows: { arrows }, both: { gems, arrows } }[loot]);
  const none = { treasure: "is no treasure", arrows: "are no arrows", both: "is nothing to take" };
  if (!taken) return refuse(`There ${none[loot]} here.`);
  expedition.pickUp(loot);
  return ok({ text: `You pick up ${taken}.` });
}

/** Takes the advice for as long as that is to walk into safe ground with nothing in it. */
function explore(expedition: Expedition): Result<Effect> {
  let steps = 0;
  let plan = makePlan(expedition.progress);
  while (plan?.aim === "explore") {
    for (const way of [...plan.approach, plan.way]) expedition.walk(way);
    steps += plan.approach.length + 1;
    plan = isNews(expedition.here) ? null : makePlan(expedition.progress);
  }
  if (steps > 0) return ok({ text: tellExploring(steps, expedition.here) });
  return refuse(
    expedition.progress.silentPits
      ? "Classic pits give no warning, so no ground is known to be safe. Choose a way yourself."
      : "No more ground is known to be safe. Test a smelly passage with a shot of 1 cave.",
  );
}
