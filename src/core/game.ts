import type { GenericSchema } from "valibot";
import type { Json } from "./json.ts";
import type { Lexicon, Shelf } from "./lexicon.ts";
import type { Options, OptionSpecs } from "./options.ts";
import type { Narrator, Screen } from "./presenter.ts";
import type { Random } from "./random.ts";
import type { Outcome, PlayerRecord } from "./records.ts";
import type { Block, Report } from "./report.ts";
import type { Result } from "./result.ts";
import type { Strength } from "./shared_options.ts";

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
  readonly maxSeats: number;
  /** What to call the same puzzle, in a game where it is worth another try after the end. */
  readonly retry?: string;
  /** Whether the game takes `--words FILE`. */
  readonly usesWords?: true;
  /** Whether advice takes long enough to need a worker thread. */
  readonly slowAdvice?: true;
};

export type Setup<State, Chosen> = {
  readonly options: Chosen;
  readonly names: readonly string[];
  readonly random: Random;
  readonly words: Lexicon;
  readonly shelf: Shelf;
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
  | { readonly over: true; readonly winners: readonly number[] };

/** A spectator has no seat. `openBoards` lets spectators see what each player sees. */
export type Viewer = { readonly seat: number | null; readonly openBoards: boolean };

export type Advice = { readonly command: string; readonly why: string };
export type Adviser = {
  readonly seat: number;
  readonly words: Lexicon;
  readonly random: Random;
  readonly strength: Strength;
};

/** Rules are pure and synchronous: no clock, file, global or `Math.random`. */
export interface Game<
  State extends Json = Json,
  View extends Json = Json,
  Chosen extends Options = Options,
  Detail extends Json = Json,
> {
  readonly about: About;
  setup(setup: Setup<State, Chosen>): Result<State>;
  /** Checks live input against the word lists. Stored moves skip this, since lists change. */
  vet?(state: State, command: string, words: Lexicon): Result<void>;
  /** Never called once the match is over, and `play` only for a seat whose turn it is. */
  apply(state: State, move: Move, random: Random): Result<State>;
  status(state: State): Status;
  /** The only way out for a fact. */
  view(state: State, viewer: Viewer): View;
  advise(view: View, adviser: Adviser): Result<Advice>;
  /** A coach's look back at one seat's finished match. */
  review?(view: View, adviser: Adviser): Report;
  outcome(state: State, seat: number): Outcome<Detail>;
  /** Checks the `detail` of an imported outcome. */
  readonly detailSchema: GenericSchema<unknown, Detail>;
  /** What to add to a player's statistics, from their records, oldest first. */
  statistics?(records: readonly PlayerRecord<Detail>[], today: string): Block[];
  readonly narrator: Narrator<View>;
  readonly screen: Screen<View>;
}

/** A catalog's entry. The command line needs every game's `about`, but the rules of only one. */
export type Listing = { readonly about: About; readonly load: () => Promise<Game> };

export function loadGames(listings: readonly Listing[]): Promise<Game[]> {
  return Promise.all(listings.map(({ load }) => load()));
}

export function gameNamed(games: readonly Game[], id: string): Game | undefined {
  return games.find(({ about }) => about.id === id || about.alias === id);
}
