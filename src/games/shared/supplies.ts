// Gathers a match's words: its alphabet, its language's built-in lists and the user's own.
import { type Lazy, lazy } from "../../core/lazy.ts";
import type { Options } from "../../core/options.ts";
import { ok, type Result } from "../../core/result.ts";
import { type Alphabet, ENGLISH } from "./alphabet.ts";
import { type Entry, playedAs, type WordList } from "./entries.ts";
import { alphabetFor, parseLanguage, primaryOf } from "./languages.ts";
import type { BuiltInWords, Lexicon, OwnWords } from "./lexicon.ts";
import { englishWords, LANGUAGE_FILES, languageWords, NO_WORDS } from "./word_lists.ts";

type List = WordList & { readonly id?: string };

/** What a match draws on, before the built-in words of its language have loaded. */
type Choice = {
  readonly own: OwnWords;
  readonly options: Options;
  /** Read only when needed, since most guesses are checked without it. */
  readonly list: Lazy<Result<List | null>>;
  readonly alphabet: Alphabet;
};

const GUESS_LIST = lazy(() => import("./guess_list.ts"));

/** With no alphabet, a match is being dealt. That needs less, so the first screen comes sooner. */
export async function lexiconFor(
  options: Options,
  own: OwnWords,
  alphabet: Alphabet | null,
): Promise<Lexicon> {
  const choice = choose(options, own, alphabet);
  const { language, letters } = choice.alphabet;
  const file = await LANGUAGE_FILES[primaryOf(language)]?.();
  if (file) return lexiconOf(choice, languageWords(file.default, language, letters));
  const checksGuesses = alphabet !== null && isEnglish(alphabet);
  const everyWord = checksGuesses ? (await GUESS_LIST.get()).everyWord : "";
  return overEnglish(choice, everyWord);
}

/** With the English lists alone, which need no waiting for. */
export function lexiconOver(everyWord: string, own: OwnWords, options: Options = {}): Lexicon {
  return overEnglish(choose(options, own, null), everyWord);
}

function overEnglish(choice: Choice, everyWord: string): Lexicon {
  return lexiconOf(choice, isEnglish(choice.alphabet) ? englishWords(everyWord) : NO_WORDS);
}

function isEnglish({ language, letters }: Alphabet): boolean {
  return ["", "en"].includes(primaryOf(language)) && letters.includes("Z");
}

/** A named dictionary comes before a `--words` file. */
function choose(options: Options, own: OwnWords, settled: Alphabet | null): Choice {
  const id = String(options.dictionary ?? "");
  const list = lazy(() => id ? own.dictionaries.find(id) : ok(own.ownWords));
  return { own, options, list, alphabet: settled ?? alphabetOver(list.get(), options) };
}

/** The match's own options outweigh those that its list was read under. */
function alphabetOver(found: Result<List | null>, options: Options): Alphabet {
  const list = found.ok ? found.value : null;
  const language = parseLanguage(String(options.language || list?.language || ""));
  if (!language.ok) return ENGLISH;
  const spellings = list?.entries.map(({ spelling }) => spelling) ?? [];
  return alphabetFor(
    { language: language.value, accents: Boolean(options.accents || list?.accents) },
    options.word ? [...spellings, String(options.word)] : spellings,
  );
}

/** A list is folded afresh where the match's options change its alphabet. */
function entriesOf(list: List, { options, alphabet }: Choice): readonly Entry[] {
  const isRespelled = options.language && options.language !== list.language ||
    options.accents && !list.accents;
  if (!isRespelled) return list.entries;
  const byWord = new Map<string, Entry>();
  for (const entry of list.entries) {
    const word = playedAs(entry.spelling, alphabet);
    if (word && !byWord.has(word)) byWord.set(word, { ...entry, word });
  }
  return [...byWord.values()];
}

function lexiconOf(choice: Choice, builtIn: BuiltInWords): Lexicon {
  const { alphabet, options } = choice;
  const list = (): List | null => {
    const found = choice.list.get();
    return found.ok ? found.value : null;
  };
  const entries = lazy(() => list() && entriesOf(list()!, choice));
  const words = lazy(() => entries.get()?.map(({ word }) => word) ?? null);
  const find = (word: string): Entry | undefined =>
    entries.get()?.find((each) => each.word === word);
  return {
    ...builtIn,
    alphabet,
    ownWords: words.get,
    dictionary: () => list()?.id ?? null,
    fault: () =>
      [parseLanguage(String(options.language ?? "")), choice.list.get()]
        .flatMap((result) => result.ok ? [] : result.reason)[0] ?? null,
    isWord: (word) => builtIn.isListed(word) !== false || find(word) !== undefined,
    entryOf: (word) => find(word) ?? { word, spelling: builtIn.spellingOf(word), clue: null },
    active: () => overActive(choice),
  };
}

function overActive({ own, options }: Choice): Lexicon {
  const list = lazy(() => own.dictionaries.find(""));
  return lexiconOf({ own, options, list, alphabet: alphabetOver(list.get(), options) }, NO_WORDS);
}
