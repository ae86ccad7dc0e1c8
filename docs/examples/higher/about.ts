import type { About } from "../../../src/core/game.ts";
import { seed } from "../../../src/core/shared_options.ts";

export const TRIES = 7;

export const about: About = {
  id: "higher",
  title: "Higher",
  blurb: "Close in on a secret number",
  rules: [`Find a number from 1 to 100 in ${TRIES} tries. Each guess is too low or too high.`],
  how: "Guess the number. You are told higher or lower.",
  examples: [["--host --race", "race for the same number"]],
  options: { seed },
  maxSeats: 1,
  party: [{ options: {}, seconds: 45 }],
};
