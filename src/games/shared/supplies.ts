// Gathers a match's words: its alphabet, its language's built-in lists and the user's own.
import { type Lazy, lazy, remembered } from "../../core/lazy.ts";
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
  const everyWord = checksGuesses ? (await import("./guess_list.ts")).everyWord : "";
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
  const list = lazy(() => id ? dictionaryOf(own, id) : ok(own.ownWords && listOf(own.ownWords)));
  return { own, options, list, alphabet: settled ?? alphabetOver(list.get(), options) };
}

function dictionaryOf({ dictionaries }: OwnWords, id: string): Result<List> {
  const found = dictionaries.find(id);
  if (!found.ok) return found;
  const { value } = found;
  return ok({ ...listOf("entries" in value ? value : value.words), id: value.id });
}

const listOf = remembered((words: WordList | readonly string[]): WordList => {
  if ("language" in words) return words;
  const entries = words.map((word) => ({ word, spelling: word, clue: null }));
  return { entries, language: "", accents: false };
});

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

/** A list is folded afresh, since a match may play it in another alphabet than it was read in. */
const entriesByWord = remembered(
  (entries: readonly Entry[], letters: string): Map<string, Entry> => {
    const byWord = new Map<string, Entry>();
    for (const entry of entries) {
      const word = playedAs(entry.spelling, { language: "", letters });
      if (word && !byWord.has(word)) byWord.set(word, entry);
    }
    return byWord;
  },
);

function lexiconOf(choice: Choice, builtIn: BuiltInWords): Lexicon {
  const { alphabet, options } = choice;
  const list = (): List | null => {
    const found = choice.list.get();
    return found.ok ? found.value : null;
  };
  const entries = lazy(() => list() && entriesByWord(list()!.entries, alphabet.letters));
  const words = lazy(() => entries.get() && [...entries.get()!.keys()]);
  return {
    ...builtIn,
    alphabet,
    ownWords: words.get,
    dictionary: () => list()?.id ?? null,
    fault: () =>
      [parseLanguage(String(options.language ?? "")), choice.list.get()]
        .flatMap((result) => result.ok ? [] : result.reason)[0] ?? null,
    isWord: (word) => builtIn.isListed(word) !== false || Boolean(entries.get()?.has(word)),
    entryOf: (word) => (
      { spelling: builtIn.spellingOf(word), clue: null, ...entries.get()?.get(word), word }
    ),
    active: () => overActive(choice),
  };
}

function overActive({ own, options }: Choice): Lexicon {
  const list = lazy(() => dictionaryOf(own, ""));
  return lexiconOf({ own, options, list, alphabet: alphabetOver(list.get(), options) }, NO_WORDS);
}
