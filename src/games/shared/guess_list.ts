// A module of its own, so that it loads only when a guess has to be checked.
export { default as everyWord } from "../../../data/guesses.txt" with { type: "text" };
