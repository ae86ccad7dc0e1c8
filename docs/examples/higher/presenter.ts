import type { Narrator, Screen } from "../../../src/core/screen/presenter.ts";
import { line } from "../../../src/core/screen/styled.ts";
import { standing, type View } from "./view.ts";

export const narrator: Narrator<View> = {
  commands: [["50", "guess a number"]],
  describe: ({ view }) => [standing(view)],
  prompt: () => ({ text: "Your guess:" }),
};

export const screen: Screen<View, string> = {
  blank: "",
  help: [["0-9", "type a guess"]],
  keys: () => [["0-9", "type"], ["Enter", "guess"]],
  draw: (typed, { view }) => [line(standing(view)), line(`> ${typed}`)],
  press(typed, key) {
    if (key === "enter" && typed) return { draft: "", command: typed };
    if (key === "backspace") return { draft: "" };
    return /^\d$/.test(key) ? { draft: typed + key } : null;
  },
};
