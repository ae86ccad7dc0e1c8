import type { Narrator, Reading } from "../../../core/screen/presenter.ts";
import { count, listOf } from "../../../core/text/wording.ts";
import {
  figures,
  GALLOWS_STAGES,
  gallowsStage,
  guessNews,
  type HangmanScene,
  missedGuesses,
  showsGallows,
  standing,
  turnText,
} from "../reading.ts";
import { clueText } from "../../shared/terminal.ts";
import { lettersOf } from "../words.ts";
import { shareText } from "../scoring.ts";
import type { HangmanView } from "../view_types.ts";

const LIKELIEST_TOLD = 5;
const STAGE_NAMES = "base,post,beam,rope,head,body,left arm,right arm,left leg,right leg".split(
  ",",
);

export const narrator: Narrator<HangmanView> = {
  commands: [
    ["e", "classic: guess a letter"],
    ["alpha", "classic: guess the word"],
    ["3 e", "odds: bet on E in place 3"],
    ["3", "odds: all of place 3's list"],
    ["finish", "odds: play the last word"],
    ["rounds", "odds: the last five rounds"],
  ],

  describe(scene, before) {
    const { view, over } = scene;
    const told = [
      ...view.pattern && !before?.pattern ? [opening(scene), ...clueText(view)] : [],
      ...news(scene, before),
      ...view.pattern ? standingLines(scene) : [],
      ...!over ? oddsLines(view) : view.rounds.length > 0 ? roundLines(view) : [],
      turnText(scene),
    ];
    return told.filter(Boolean);
  },

  prompt({ view: { pattern, mode, candidates, scores }, seat, names }) {
    const who = scores.length > 1 ? `${names[seat ?? 0]}, type` : "Type";
    if (!pattern) return { text: `${who} a secret word (it stays hidden):`, secret: true };
    if (mode === "classic") return { text: `${who} a letter, or the whole word:` };
    if (candidates === 1) return { text: `One word is left. ${who} finish to play it:` };
    return { text: `${who} a place and a letter, as in 3 e:` };
  },

  read({ view }, [typed]): Reading {
    if (view.mode === "classic") return { command: typed };
    if (typed.toLowerCase() === "rounds") return { say: roundLines(view) };
    const position = Number(typed) - 1;
    if (!view.odds[position]?.length) return { command: typed };
    return { say: [placeLine(view, position, Infinity)] };
  },
};

function opening({ view: { pattern, tries, setter }, names }: HangmanScene): string {
  const whose = setter === null ? "the" : `${names[setter]}'s`;
  const limit = count(tries, "miss", "misses");
  const kind = pattern.includes(" ") ? "phrase" : "word";
  return `Find ${whose} ${lettersOf(pattern).length}-letter ${kind} before you make ${limit}.`;
}

function news(scene: HangmanScene, before: HangmanView | null): string[] {
  const { view, names } = scene;
  if (!before) return [];
  // Alone, the verdict says it.
  const quitters = names.length > 1 ? view.gaveUp.slice(before.gaveUp.length) : [];
  return [
    ...view.guesses.slice(before.guesses.length).map((guess) => guessNews(scene, guess)),
    view.triesLeft < before.triesLeft ? pictureNews(scene, before) : "",
    ...quitters.map((seat) => `${names[seat]} gave up.`),
  ];
}

function pictureNews(scene: HangmanScene, before: HangmanView): string {
  const { view } = scene;
  if (!showsGallows(scene)) {
    return view.triesLeft > 0
      ? "A balloon pops."
      : "The last balloon pops. The cat lands with a splash.";
  }
  const drawn = STAGE_NAMES.slice(gallowsStage(before), gallowsStage(view));
  const done = gallowsStage(view) === GALLOWS_STAGES ? " The figure is complete." : "";
  return drawn.length > 0 ? `Drawn on the gallows: the ${listOf(drawn)}.${done}` : "";
}

function standingLines({ view, names }: HangmanScene): string[] {
  const scores = view.scores.map((_, seat) => `${names[seat]} ${standing(view, seat)}`);
  const guessed = view.guesses.map(({ text }) => text);
  const facts = [
    ...figures(view),
    ["Scores", scores.length > 1 ? scores.join(", ") : ""],
    view.mode === "classic"
      ? ["Guessed", guessed.join(", ")]
      : ["Missed", missedGuesses(view).join(", ")],
  ];
  const told = facts.filter(([, value]) => value).map(([label, value]) => `${label}: ${value}.`);
  return [`Word: ${[...view.pattern.replaceAll(" ", "/")].join(" ")}`, told.join(" ")];
}

function oddsLines(view: HangmanView): string[] {
  return view.odds.flatMap((chances, position) =>
    chances.length > 0 ? placeLine(view, position, LIKELIEST_TOLD) : []
  );
}

function placeLine({ odds }: HangmanView, position: number, most: number): string {
  const told = odds[position].slice(0, most).map(({ letter, p }) => `${letter} ${shareText(p)}`);
  const rest = odds[position].length - told.length;
  const more = rest > 0 ? `, and ${rest} more (type ${position + 1})` : "";
  return `Place ${position + 1}: ${told.join(", ")}${more}.`;
}

function roundLines({ rounds }: HangmanView): string[] {
  if (rounds.length === 0) return ["No round has finished yet."];
  const lines = rounds.map(({ word, tries, winners }) =>
    `  ${word}, ${count(tries, "try", "tries")}, won by ${listOf(winners) || "nobody"}.`
  );
  return ["Last rounds:", ...lines];
}
