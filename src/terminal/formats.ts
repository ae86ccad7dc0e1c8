// The options that say how matches are run, as the terminal's forms and menus offer them.
import type { About } from "../core/game.ts";
import type { OptionSpec, OptionSpecs } from "../core/options.ts";
import { FORMAT, PARTY_OPTIONS } from "../core/shared_options.ts";

/** What a form needs to know of a game, or of a party. */
export type Playable = Pick<About, "id" | "title" | "blurb" | "options" | "presets" | "featured">;

function named(spec: OptionSpec, none: string, usual: readonly number[]): OptionSpec {
  const choices = usual.map((value) => ({ value, label: String(value) }));
  return spec.kind === "number"
    ? { ...spec, named: [{ value: 0, label: none }, ...choices] }
    : spec;
}

const TEAMS = named(FORMAT.teams, "No teams", [2, 3, 4]);

function formatSpecs(inCompany: boolean): OptionSpecs {
  return {
    rounds: named(FORMAT.rounds, "A single match", [3, 5, 10]),
    seconds: named(FORMAT.seconds, "No limit", [30, 60, 120]),
    ...inCompany && { teams: TEAMS, race: FORMAT.race },
  };
}

export function withFormat(game: Playable, inCompany: boolean): Playable {
  return { ...game, options: { ...game.options, ...formatSpecs(inCompany) } };
}

export function party(inCompany: boolean): Playable {
  return {
    id: "party",
    title: "Party",
    blurb: "Short rounds of every game, with standings",
    options: {
      rounds: named(PARTY_OPTIONS.rounds, "About twenty minutes", [4, 8, 12]),
      seconds: named(PARTY_OPTIONS.seconds, "What suits each game", [60, 120, 180]),
      ...inCompany && { teams: TEAMS },
      seed: PARTY_OPTIONS.seed,
    },
  };
}
