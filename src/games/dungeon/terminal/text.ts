import type { Narrator, Reading } from "../../../core/screen/presenter.ts";
import { retold } from "../../../core/text/retold.ts";
import { type Command, parseCommand } from "../commands.ts";
import { LONGEST_SHOT } from "../flight.ts";
import { describeExits, describeFinds, describePlayer, newsSince } from "../reading.ts";
import { type DungeonView, isDescent } from "../view_types.ts";
import { describeDescent, OPENING, promptInDescent, readInDescent } from "./descent_text.ts";
import { sketchMap } from "./sketch.ts";

const GOAL = "Find the way out. An Otyugh guards it, and only its smell gives it away.";

export const narrator: Narrator<DungeonView> = {
  commands: [
    ["move north", "or: m n"],
    ["pickup", "take everything"],
    ["pickup treasure", "or: p t"],
    ["pickup arrows", "or: p a"],
    ["shoot north 2", "or: s n 2"],
    ["explore", "walk safe ground"],
    ["go C4, shoot C4", "in a descent"],
    ["mark C4 safe", "or suspect; unmark C4"],
    ["descend, leave", "at a descent's stairs"],
    ["look", "describe this place"],
  ],

  describe({ view, seat, names }, before) {
    const told = isDescent(view)
      ? describeDescent(view, before && isDescent(before) ? before : null)
      : describe(view, before);
    const goal = isDescent(view) ? OPENING : [GOAL];
    const opening = seat === null ? [`${names[0]} is in the dungeon.`] : goal;
    return [...before ? [] : opening, ...told.map((text) => retold(text, seat))];
  },

  prompt: ({ view }) => ({
    text: isDescent(view) ? promptInDescent(view) : "Move, Pickup, or Shoot (M-P-S)?",
  }),

  read({ view }, answers) {
    if (isDescent(view)) return readInDescent(view, answers[0]);
    const latest = answers[answers.length - 1];
    if (/^(l|look|i|inventory)$/i.test(latest)) {
      return { say: [...describeLocation(view), describePlayer(view)] };
    }
    const joined = answers.join(" ");
    const command = parseCommand(joined);
    if (command.ok) return questionFor(view, command.value, joined) ?? { command: joined };
    // A whole command in place of an answer is a change of mind.
    return { command: latest.includes(" ") && parseCommand(latest).ok ? latest : joined };
  },
};

function describe(view: DungeonView, before: DungeonView | null): string[] {
  const told = [...before ? [] : [view.promise], ...newsSince(view, before)];
  if (view.map) return [...told, ...sketchMap(view, view.map)];
  if (view.fate) return told;
  const moved = !before || view.at !== before.at;
  const repacked = !before || describePlayer(view) !== describePlayer(before);
  return [
    ...told,
    ...moved ? describeLocation(view) : describeFinds(view),
    ...repacked ? [describePlayer(view)] : [],
  ];
}

function describeLocation(view: DungeonView): string[] {
  const { kind, exits } = view.here;
  const leads = exits.length === 1 ? "Its one exit leads" : "Exits lead";
  return [`You are in a ${kind}. ${leads} ${describeExits(view)}.`, ...describeFinds(view)];
}

/** Null when the command is whole, or is bound to be refused whatever follows. */
function questionFor(view: DungeonView, command: Command, typed: string): Reading | null {
  const { gems, arrows } = view.places[view.at];
  if (command.verb === "explore") return null;
  if (command.verb === "pickup") {
    const hasChoice = gems && arrows && /^p$/i.test(typed);
    return hasChoice ? { ask: "Treasure, Arrows, or Both (T-A-B)?" } : null;
  }
  if (command.verb === "shoot" && view.arrows === 0) return null;
  if (!command.way) return { ask: `Which way (${view.here.exits.join("-")})?` };
  const needsDistance = command.verb === "shoot" && !command.caves &&
    view.here.exits.includes(command.way);
  return needsDistance ? { ask: `How many caves (1-${LONGEST_SHOT})?` } : null;
}
