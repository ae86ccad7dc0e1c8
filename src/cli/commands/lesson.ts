// `parlor lesson`, and the same from the menu.
import { existsSync } from "node:fs";
import { type Options, parseOptions } from "../../core/options.ts";
import { ok, refuse, type Result } from "../../core/result.ts";
import { count } from "../../core/text/wording.ts";
import { LESSON_OPTIONS } from "../../games/shared/lesson_options.ts";
import type { Questioner } from "../../terminal/io/questioner.ts";
import { openDictionaries } from "../../words/dictionaries.ts";
import type { Context } from "../context.ts";
import { orUsageError } from "../failure.ts";
import { pathOf } from "../menus/dictionaries.ts";
import { givenFlags } from "../option_flags.ts";
import { play } from "./play.ts";

/** A file comes before a dictionary of the same name. */
export async function lesson(context: Context, list: string, chosen: Options = {}): Promise<void> {
  const { flags, store } = context;
  const isFile = existsSync(list);
  if (!isFile && !openDictionaries(store.get()).find(list).ok) {
    throw new Error(
      `There is no file or dictionary "${list}". "parlor dict list" shows the dictionaries.`,
    );
  }
  const given = {
    ...givenFlags(LESSON_OPTIONS, flags),
    ...chosen,
    practice: !flags.host,
    dictionary: isFile ? "" : list,
  };
  const options = orUsageError(parseOptions(LESSON_OPTIONS, given));
  const plan = { game: String(options.game), options, series: "lesson" } as const;
  const words = isFile ? list : undefined;
  await play({ ...context, flags: { ...flags, words, taught: true } }, plan);
}

export async function lessonMenu(context: Context, questioner: Questioner): Promise<void> {
  const dictionaries = openDictionaries(context.store.get()).list()
    .toSorted((a, b) => Number(a.builtIn) - Number(b.builtIn))
    .map(({ id, title, size }) => ({ value: id, label: `${title} (${count(size, "word")})` }));
  const offers = [{ value: "", label: "A word file" }, ...dictionaries];
  const dictionary = await questioner.choose("Which list?", offers);
  const list = dictionary || await questioner.ask("The file's path", "", existingPath);
  const game = await questioner.choose("Which game?", LESSON_OPTIONS.game.choices);
  const host = context.flags.host ?? await questioner.choose("Who plays?", [
    { value: true, label: "A class, on this network" },
    { value: false, label: "Only me, for practice" },
  ]);
  await lesson({ ...context, flags: { ...context.flags, host } }, list, { game });
}

function existingPath(typed: string): Result<string> {
  const path = pathOf(typed.trim());
  if (existsSync(path)) return ok(path);
  return refuse("There is no such file. Type its path, or drag it here.");
}
