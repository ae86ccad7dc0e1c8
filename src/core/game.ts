// A game comes in parts that load alone: `About`, the `Game` itself, and a presenter for each front end.
import type { GenericSchema } from "valibot";
import { type Json, type Path, withValueAt } from "./json.ts";
import type { Options, OptionSpecs } from "./options.ts";
import type { Placing } from "./placings.ts";
import type { Random } from "./random.ts";
import type { Outcome, PlayerRecord } from "./records.ts";
import type { Block, Report } from "./report.ts";
import type { Result } from "./result.ts";

/** A game as menus, flags, forms and help know it. Plain data, so it can be sent to a page. */
export type About = {
  readonly id: string;
  readonly alias?: string;
  readonly title: string;
  readonly blurb: string;
  /** How to play, in a few short paragraphs. */
  readonly rules: readonly string[];
  /** Arguments for the examples in `--help`, each with what it does. */
  readonly examples: readonly (readonly [string, string])[];
  readonly options: OptionSpecs;
  readonly presets?: Readonly<Record<string, Options>>;
  /** A way to play that menus offer first, and start in one step. */
  readonly featured?: { readonly label: string; readonly options: Options };
  readonly maxSeats: number;
  /** What to call the same puzzle, in a game where it is worth another try after the end. */
  readonly retry?: string;
  /** Whether the game takes `--words FILE`. */
  readonly usesWords?: true;
  /** Whether advice takes long enough to need a worker thread. */
  readonly slowAdvice?: true;
  /** Whether dealing can take long enough to hold up a host's guests. */
  readonly slowSetup?: true;
  /** How to play, in the line that opens a round. */
  readonly how: string;
  /** Its rounds in a party, on settings that a first-timer can finish. They are taken in turn. */
  readonly party?: readonly PartyRound[];
};

export type PartyRound = {
  readonly options: Options;
  readonly seconds: number;
  readonly how?: string;
};

export type Setup<State, Chosen, Supplies = unknown> = {
  readonly options: Chosen;
  readonly names: readonly string[];
  readonly random: Random;
  /** What the game draws on from outside. The catalog finds it, and the table never looks inside. */
  readonly supplies: Supplies;
  /** The host's local date, as in 2026-03-29. */
  readonly today: string;
  /** How many matches this table has had. */
  readonly round: number;
  /** How this game's last match ended, so as not to repeat it. */
  readonly previous: State | null;
};

/** `at` is milliseconds into the match. After a `stop`, which the table makes, a match is over. */
export type Move =
  | { readonly kind: "play"; readonly at: number; readonly seat: number; readonly command: string }
  | { readonly kind: "giveup"; readonly at: number; readonly seat: number }
  | { readonly kind: "stop"; readonly at: number };

export type Status =
  /** Once `closing`, the table gives the seats still in `turn` a grace time, and then stops. */
  | { readonly over: false; readonly turn: readonly number[]; readonly closing?: boolean }
  | { readonly over: true; readonly placings: readonly Placing[] };

/** One seat's part of a view, and where in the shared view it belongs. */
export type OwnView = { readonly path: Path; readonly value: Json };

/** What everyone may know of one racer. */
export type Lane = {
  /** From 0, before any move, to 1. */
  readonly progress: number;
  readonly finished: boolean;
  /** Something for the big screen to draw, in the game's own terms. */
  readonly glance?: Json;
};

/** Rules are pure and synchronous: no clock, file, global or `Math.random`. */
export interface Rules<
  State extends Json = Json,
  View extends Json = Json,
  Chosen extends Options = Options,
  Detail extends Json = Json,
  Supplies = unknown,
> {
  setup(setup: Setup<State, Chosen, Supplies>): Result<State>;
  /** The same first state for other people. A game of one seat needs none. */
  reseat?(first: State, names: readonly string[]): State;
  /** Checks live input against the supplies. Stored moves skip this, since supplies change. */
  vet?(state: State, move: { seat: number; command: string }, supplies: Supplies): Result<void>;
  /** Never called once the match is over, and `play` only for a seat whose turn it is. */
  apply(state: State, move: Move, random: Random): Result<State>;
  status(state: State): Status;
  /** What everyone is shown. With `openBoards`, what spectators are. */
  view(state: State, openBoards?: boolean): View;
  /** Gives the same `value` for as long as it is unchanged, which is how a move stays cheap. */
  ownView?(state: State, seat: number): OwnView | null;
  /** Null unless every seat plays at once. */
  lanes?(state: State): readonly Lane[] | null;
  outcome(state: State, seat: number): Outcome<Detail>;
  /** One short line on how a finished match ended, the same for everyone. */
  verdict(state: State, names: readonly string[]): string;
  /** Text to copy and send to a friend after a match. */
  share?(state: State, seat: number): string | null;
}

export type Advice = { readonly command: string; readonly why: string };

export type Adviser<Supplies = unknown> = {
  readonly seat: number;
  readonly names: readonly string[];
  readonly supplies: Supplies;
  readonly random: Random;
  /** A bot plays as the match's options say. A hint has none, and is the best advice there is. */
  readonly botOptions: Options | null;
};

export interface Game<
  State extends Json = Json,
  View extends Json = Json,
  Chosen extends Options = Options,
  Detail extends Json = Json,
  Supplies = unknown,
> {
  readonly about: About;
  readonly rules: Rules<State, View, Chosen, Detail, Supplies>;
  /** The rules under `--race`, where they are not those above. */
  readonly race?: Rules;
  advise(view: View, adviser: Adviser<Supplies>): Result<Advice> | Promise<Result<Advice>>;
  /** A coach's look back at one seat's finished match. */
  review?(view: View, adviser: Adviser<Supplies>): Promise<Report>;
  /** Checks the `detail` of an imported outcome. */
  readonly detailSchema: GenericSchema<unknown, Detail>;
  /** What to add to a player's statistics, from their records, oldest first. */
  statistics?(records: readonly PlayerRecord<Detail>[]): Block[];
  /** Where an unfinished match stands, in a few words. */
  standing?(view: View, seat: number): string;
}

export function rulesOf(game: Game, options: Options): Rules {
  return options.race && game.race ? game.race : game.rules;
}

export function withOwnView(shared: Json, own: OwnView | null | undefined): Json {
  return own ? withValueAt(shared, own.path, own.value) : shared;
}

/** All that one seat may know. */
export function seatView(rules: Rules, state: Json, seat: number): Json {
  return withOwnView(rules.view(state), rules.ownView?.(state, seat));
}
