// Lays a list out as the rounds of a lesson.
import { parse } from "node:path";
import type { Parts } from "../core/catalog.ts";
import type { Game } from "../core/game.ts";
import { defaultsOf, type Options, parseOptions } from "../core/options.ts";
import { seededRandom } from "../core/random.ts";
import { ok, refuse, type Result } from "../core/result.ts";
import { FORMAT } from "../core/shared_options.ts";
import { count, grouped } from "../core/text/wording.ts";
import { suppliesFor } from "../games/catalog.ts";
import { type Entry, entryOption, type WordList } from "../games/shared/entries.ts";
import { alphabetFor, parseLanguage } from "../games/shared/languages.ts";
import { LESSON_OPTIONS } from "../games/shared/lesson_options.ts";
import type { Lesson, LessonOrder } from "../table/ports.ts";
import type { AllDictionaries } from "./dictionaries.ts";

export const MOST_ROUNDS = FORMAT.rounds.max;
const MOST_TRIED = 10 * MOST_ROUNDS;
const NAMED = 20;
const TOO_LONG = `A lesson takes ${MOST_ROUNDS} entries at most, so these are drawn at random.`;
const NO_LISTS = { ownWords: null, dictionaries: { list: () => [], find: () => refuse("") } };

type Sources = { games: Parts<Game>; dictionaries: AllDictionaries; ownWords: WordList | null };
type Tried = { entry: Entry; options: Options; fits: boolean };

/** Of the dictionary that is named, or else the table's word file, or else the active dictionary. */
export async function lessonFor(
  { plan, seed, file }: LessonOrder,
  sources: Sources,
): Promise<Result<Lesson>> {
  const parsed = parseOptions(LESSON_OPTIONS, plan.options);
  if (!parsed.ok) return parsed;
  const options = parsed.value;
  const list = listFor(options, file, sources);
  if (!list.ok) return list;
  const game = await sources.games.load(String(options.game));
  const { id, how, title } = game.about;
  const entries = seededRandom(seed, "lesson").shuffle(list.value.entries).slice(0, MOST_TRIED);
  const tried = await triedIn(game, { ...list.value, entries }, options.unranked === true);
  const unfit = tried.flatMap(({ entry, fits }) => fits ? [] : entry.spelling);
  const rounds = tried.filter(({ fits }) => fits).slice(0, Number(options.rounds) || MOST_ROUNDS)
    .map((each) => (
      {
        game: id,
        how,
        clue: each.entry.clue,
        options: { ...each.options, seconds: options.seconds },
      }
    ));
  if (rounds.length === 0) return refuse(`${unfitNote(title, unfit)} That is all of them.`);
  const notes = unfit.length > 0 ? [unfitNote(title, unfit)] : [];
  if (!options.rounds && tried.length - unfit.length > MOST_ROUNDS) notes.push(TOO_LONG);
  return ok({ title: list.value.title, plan: { ...plan, game: id, options }, rounds, notes });
}

/** The spellings of the entries that a game cannot play. */
export async function unfitFor(game: Game, list: WordList): Promise<string[]> {
  return (await triedIn(game, list)).flatMap(({ entry, fits }) => fits ? [] : entry.spelling);
}

function listFor(
  options: Options,
  file: string | null,
  { ownWords, dictionaries }: Sources,
): Result<WordList & { title: string }> {
  const found = ownWords && !options.dictionary
    ? ok({ ...ownWords, title: parse(file ?? "Lesson").name })
    : dictionaries.find(String(options.dictionary));
  if (!found.ok) return found;
  const { title, entries, accents } = found.value;
  const language = parseLanguage(String(options.language || found.value.language));
  return language.ok
    ? ok({ title, entries, language: language.value, accents: accents || options.accents === true })
    : language;
}

/** The game itself says what it can play, by dealing each entry on trial. */
async function triedIn(
  { about, rules }: Game,
  list: WordList,
  unranked?: boolean,
): Promise<Tried[]> {
  const alphabet = alphabetFor(list, list.entries.map(({ spelling }) => spelling));
  const supplies = await suppliesFor({}, NO_LISTS, null);
  const setup = {
    names: [""],
    random: seededRandom("", 0),
    supplies,
    today: "",
    round: 0,
    previous: null,
  };
  return list.entries.map((entry) => {
    const options = entryOption(entry, alphabet, unranked);
    const fits =
      rules.setup({ ...setup, options: { ...defaultsOf(about.options), ...options } }).ok;
    return { entry, options, fits };
  });
}

function unfitNote(game: string, unfit: readonly string[]): string {
  const more = unfit.length > NAMED ? ` and ${grouped(unfit.length - NAMED)} more` : "";
  const named = unfit.slice(0, NAMED).map((spelling) => `"${spelling}"`).join(", ");
  return `${game} cannot play ${count(unfit.length, "entry", "entries")}: ${named}${more}.`;
}
