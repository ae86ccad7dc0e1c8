import type { Hint, Key, Press, Screen } from "../../../core/screen/presenter.ts";
import {
  alphabetOf,
  fold,
  isSpelledIn,
  notALetter,
  rangeOf,
  strangerIn,
} from "../../shared/alphabet.ts";
import { inReadingOrder, typingHint } from "../../shared/terminal.ts";
import { BLANK_DRAFT, cursorOf, type Draft, openPlaces } from "./draft.ts";
import { draw } from "./draw.ts";
import { turnText } from "../reading.ts";
import type { HangmanView } from "../view_types.ts";
import { BLANK, LONGEST_WORD } from "../words.ts";

const ROUNDS: Hint = ["Tab", "rounds"];
const PLACE_STEPS: Readonly<Record<Key, number>> = { left: -1, right: 1 };
const LETTER_STEPS: Readonly<Record<Key, number>> = {
  up: -1,
  down: 1,
  pageup: -5,
  pagedown: 5,
  home: -Infinity,
  end: Infinity,
};

export const screen: Screen<HangmanView, Draft> = {
  blank: BLANK_DRAFT,
  draw,

  help: [
    ["A-Z", "type; in odds, pick a letter"],
    ["Enter", "guess, or finish the last word"],
    ["Backspace", "erase"],
    ["← → 1-9", "odds: pick a place"],
    ["↑ ↓", "odds: scroll its list"],
    ["Tab", "the last five rounds"],
  ],

  keys({ showsRounds }, { view, canMove, over }) {
    if (over) return [];
    if (showsRounds) return [["Tab", "back"]];
    const browse: Hint[] = view.mode === "odds" ? [["←→", "place"], ["↑↓", "letter"]] : [];
    const rounds = view.source === "lesson" ? [] : [ROUNDS];
    if (!canMove) return [...browse, ...rounds];
    if (view.candidates === 1) return [["Enter", "finish the word"], ROUNDS];
    if (view.mode === "odds") return [...browse, ["Enter", "guess"], ROUNDS];
    return [typingHint(view), ["Enter", view.pattern ? "guess" : "set the word"], ...rounds];
  },

  press(draft, key, scene) {
    const { view, canMove, over } = scene;
    if (over) return null;
    if (key === "tab" || draft.showsRounds) {
      return { draft: { ...draft, showsRounds: !draft.showsRounds } };
    }
    const press = view.mode === "odds"
      ? pressOnChart(draft, key, view)
      : pressInBox(draft, key, view);
    // Anyone may browse the odds while they wait.
    const browses = view.mode === "odds" && press?.command === undefined;
    return canMove || browses || !press ? press : { draft, notice: turnText(scene) };
  },
};

function pressInBox(draft: Draft, key: Key, view: HangmanView): Press<Draft> | null {
  const { typed } = draft;
  if (key === "backspace" || key === "delete") {
    return { draft: { ...draft, typed: typed.slice(0, -1) } };
  }
  if (key === "enter" && typed) return { draft: BLANK_DRAFT, command: typed };
  if ((key === "escape" || key === "ctrl-u") && typed) return { draft: BLANK_DRAFT };
  if ([...key].length > 1) return null;
  const alphabet = alphabetOf(view);
  const letters = fold(key, alphabet);
  const inPhrase = typed !== "" && (view.pattern || " -'").includes(key) && key !== BLANK;
  if (!isSpelledIn(letters, alphabet) && !inPhrase) {
    const stranger = strangerIn(letters, alphabet);
    const notice = `Only letters count. Type one from ${rangeOf(alphabet)}.`;
    return { draft, notice: stranger && view.pattern ? notALetter(stranger, alphabet) : notice };
  }
  if (typed.length < LONGEST_WORD) return { draft: { ...draft, typed: typed + letters } };
  return { draft, notice: `No word has more than ${LONGEST_WORD} letters.` };
}

function pressOnChart(draft: Draft, key: Key, view: HangmanView): Press<Draft> | null {
  const { position, letter } = cursorOf(draft, view);
  if (key === "enter") {
    const command = view.candidates === 1 ? "finish" : `${position + 1} ${letter}`;
    return { draft: { ...BLANK_DRAFT, position }, command };
  }
  const stranger = key.length === 1 && strangerIn(fold(key, alphabetOf(view)), alphabetOf(view));
  if (stranger) return { draft, notice: notALetter(stranger, alphabetOf(view)) };
  const moved = movedCursor(draft, key, view);
  return moved && { draft: moved };
}

function movedCursor(draft: Draft, key: Key, view: HangmanView): Draft | null {
  const { position, letter } = cursorOf(draft, view);
  if (key in PLACE_STEPS) {
    const open = inReadingOrder(openPlaces(view), view);
    const next = open.at((open.indexOf(position) + PLACE_STEPS[key]) % open.length) ?? open[0];
    return { ...BLANK_DRAFT, position: next };
  }
  if (key in LETTER_STEPS) {
    const letters = view.odds[position]?.map((chance) => chance.letter) ?? [];
    const row = Math.min(letters.length - 1, letters.indexOf(letter) + LETTER_STEPS[key]);
    return { ...draft, position, letter: letters[Math.max(0, row)] ?? null };
  }
  if (/^\d$/.test(key)) {
    const longer = draft.letter === null ? draft.typed + key : key;
    const typed = Number(longer) <= view.pattern.length ? longer : key;
    return { ...BLANK_DRAFT, typed, position: Number(typed) - 1 };
  }
  const picked = fold(key, alphabetOf(view));
  return picked.length === 1 && isSpelledIn(picked, alphabetOf(view))
    ? { ...draft, position, letter: picked }
    : null;
}
