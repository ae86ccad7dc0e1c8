import type { Narrator, Reading } from "../../../core/screen/presenter.ts";
import { retold } from "../../../core/text/retold.ts";
import { normalized, questionAbout } from "../commands.ts";
import { offerFor } from "../controls.ts";
import { lookReport, standing, surroundings, terms } from "../reading.ts";
import type { FrostlineView, Talk } from "../view_types.ts";

const HOW_TO_MOVE = 'Type a direction (north, ne, se, south, sw, nw), or "chop north", ' +
  '"bridge north", camp, wait or look.';

export const narrator: Narrator<FrostlineView> = {
  commands: [
    ["north, ne, se …", "move, swim or strike"],
    ["chop north", "fell a forest for wood"],
    ["bridge north", "bridge a river"],
    ["tunnel north", "dig, with the Pickaxe"],
    ["stride north", "two hexes, with Stride"],
    ["camp", "burn wood to heal"],
    ["wait", "let a turn pass"],
    ["look [north]", "look around, free"],
    ["1, 2, 3", "answer someone"],
    ["dismiss", "leave the traveller"],
  ],

  describe({ view, canMove, seat, names }, before) {
    if (seat === null) {
      const told = [...view.news, standing(view)].map((text) => retold(text, seat));
      return before ? told : [`${names[0]} is outrunning the frost.`, ...told];
    }
    const opening = before === null && canMove ? [HOW_TO_MOVE] : [];
    if (view.ending) return [...view.news, `The journey ends on turn ${view.turn}.`];
    const strides = view.upgrades.includes("stride") && !before?.upgrades.includes("stride");
    if (strides && canMove) opening.push('Type "stride north" to move two hexes.');
    const dialogue = view.talk ? spoken(view.talk) : [];
    return [...view.news, ...opening, standing(view), ...surroundings(view), ...dialogue];
  },

  prompt: ({ view }) => ({ text: view.talk ? "Your choice:" : "Your move:" }),

  read: ({ view }, [first, ...replies]) => read(view, normalized(first), replies),
};

function spoken({ title, text, choices }: Talk): string[] {
  return [
    `${title}. ${text}`,
    ...choices.map((choice, at) =>
      `  ${at + 1}. ${choice.label} (${terms(choice)}). ${choice.barred ?? ""}`.trimEnd()
    ),
  ];
}

function read(view: FrostlineView, command: string, replies: readonly string[]): Reading {
  const [reply, ...later] = replies;
  const question = questionAbout(command);
  if (question) {
    return reply ? read(view, completed(command, normalized(reply)), later) : { ask: question };
  }
  const seen = lookReport(view, command);
  if (seen) return { say: [...seen, ...view.talk ? spoken(view.talk) : []] };
  const numbered = view.talk?.choices.find((_, at) => command === `choose ${at + 1}`);
  if (!(numbered ?? offerFor(view, command))?.fatal) return { command };
  if (!reply) return { ask: "That would kill you. Do it anyway? (yes or no)" };
  return /^y(es)?$/i.test(reply) ? { command } : { say: ["You think better of it."] };
}

/** "east" and "north" make "northeast". A reply that is a command of its own replaces the first. */
function completed(command: string, reply: string): string {
  if (!/^(north|south|east|west)/.test(reply)) return reply;
  const [, verb, side] = /^(.*?) ?(east|west)?$/.exec(command) ?? [];
  return `${verb} ${side && /^(north|south)$/.test(reply) ? reply + side : reply}`.trim();
}
