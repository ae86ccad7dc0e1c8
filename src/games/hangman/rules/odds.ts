// A move in odds mode: a bet on one letter in one place.
import { ok, refuse, type Result } from "../../../core/result.ts";
import { count } from "../../../core/text/wording.ts";
import { alphabetOf, fold } from "../../shared/alphabet.ts";
import { type Candidates, narrowed } from "./candidates.ts";
import { withGuess } from "./progress.ts";
import { MISS_PENALTY, prizeFor } from "../scoring.ts";
import type { HangmanState } from "./state.ts";
import { BLANK, placesOf } from "../words.ts";

type OddsState = HangmanState & { readonly candidates: Candidates };
type Bet = { readonly position: number; readonly letter: string };

/** Takes "3 E" as well as "3E" and "E 3". */
const BET = /^(\d+[ ,:]*[\p{L}\p{M}]|[\p{L}\p{M}][ ,:]*\d+)$/u;

export function isOdds(state: HangmanState): state is OddsState {
  return state.candidates !== null;
}

export function playOdds(state: OddsState, command: string): Result<HangmanState> {
  if (command.trim().toUpperCase() === "FINISH") return finish(state);
  const bet = parseBet(state, fold(command.trim(), alphabetOf(state)));
  if (!bet.ok) return bet;
  if (shareOf(state, bet.value) > 0) return ok(settle(state, bet.value));
  const { letter, position } = bet.value;
  return refuse(`No word left has ${letter} in place ${position + 1}. Pick a letter on its list.`);
}

function parseBet({ pattern }: OddsState, typed: string): Result<Bet> {
  if (!BET.test(typed)) return refuse("Name a place and a letter, as in 3 e.");
  const position = Number(typed.replace(/\D/g, "")) - 1;
  const letter = typed.replace(/[\d ,:]/g, "");
  if (position < 0 || position >= pattern.length) {
    return refuse(`The places are numbered 1 to ${pattern.length}. Name one of those.`);
  }
  if (pattern[position] === BLANK) return ok({ position, letter });
  return refuse(`Place ${position + 1} is already found. Pick a blank one.`);
}

function shareOf({ candidates }: OddsState, { position, letter }: Bet): number {
  return candidates.odds[position].find((chance) => chance.letter === letter)?.p ?? 0;
}

function settle(state: OddsState, bet: Bet): OddsState {
  const { position, letter } = bet;
  const right = state.answer[position] === letter;
  const points = right ? prizeFor(shareOf(state, bet)) : -MISS_PENALTY;
  return {
    ...withGuess(state, { text: letter, position, found: right ? [position] : [], points }),
    candidates: narrowed(state.candidates, (word) => (word[position] === letter) === right),
  };
}

/** Plays each remaining letter as a bet of its own, for the same points. */
function finish(state: OddsState): Result<HangmanState> {
  const { candidates: { size }, pattern, answer } = state;
  if (size > 1) {
    return refuse(`${count(size, "word")} are still possible. Finish when one is left.`);
  }
  const bets = placesOf(BLANK, pattern).map((position) => ({ position, letter: answer[position] }));
  return ok(bets.reduce(settle, state));
}
