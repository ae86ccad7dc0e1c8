// The host words a refusal for a terminal. A page has fields and buttons, and names those.
import type { About } from "../../src/core/game.ts";
import { FORMAT } from "../../src/core/shared_options.ts";

const BUTTONS: Readonly<Record<string, string>> = {
  again: "“New match” in the menu",
  next: "“Next round”",
  continue: "“Continue”",
  sit: "“Sit down to play”",
  help: "“?” at the top",
};
const FLAG = /--([a-z][a-z-]*)/g;
const COMMAND = /(^|\s)\/([a-z]+)/g;

/** Advice that has no counterpart in the page is left out. */
export function inPageTerms(reason: string, abouts: readonly Pick<About, "options">[]): string {
  const specs = Object.assign({}, ...abouts.map(({ options }) => options), FORMAT);
  const named = reason.replace(/ \(--[^)]*\)/g, "")
    .replace(/([Dd]rop) (?=--)/g, (_, verb) => verb === "Drop" ? "Clear " : "clear ")
    .replace(FLAG, (flag, name) => specs[name]?.label ? `“${specs[name].label}”` : flag)
    .replace(
      COMMAND,
      (typed, space, name) => typeof BUTTONS[name] === "string" ? space + BUTTONS[name] : typed,
    );
  const [what, ...advice] = named.replace(/([.?!]) /g, "$1\n").split("\n");
  return [what, ...advice.filter((each) => !each.match(FLAG) && !each.match(COMMAND))].join(" ");
}
