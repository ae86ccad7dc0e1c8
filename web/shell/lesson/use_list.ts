// The list that a lesson is being made of, and the host's reading of it.
import { useEffect, useState } from "preact/hooks";
import type { Options } from "../../../src/core/options.ts";
import { askDictionaries } from "./owner_fetch.ts";

const TYPING_MS = 250;
export const PASTED = "My list";

export type Written = { readonly spelling: string; readonly clue: string | null };

/** A pasted text or a file, under a file's name. With no `body`, a dictionary. */
export type Source = {
  readonly id: string;
  readonly body?: Blob | string;
  readonly choices: Options;
};

export type Preview = {
  readonly said?: string;
  readonly size?: number;
  readonly entries?: readonly (Written & { readonly word?: string })[];
  readonly notes?: readonly string[];
  readonly unfit?: readonly string[];
  readonly language?: string;
  readonly columns?: {
    readonly names: readonly [number, string][];
    readonly word: number;
    readonly clue: number;
  };
};

export type List = {
  readonly source: Source;
  readonly preview: Preview;
  readonly setSource: (source: Source) => void;
  readonly correct: (entries: readonly Written[]) => void;
  /** Saves it as a dictionary, or with no name just for a lesson. `shown` is then its id. */
  readonly keep: (name?: string) => Promise<{ said?: string; shown?: string }>;
};

export function useList(game: string): List {
  const [source, setSource] = useState<Source>({ id: "", choices: {} });
  const [preview, setPreview] = usePreview(source, game);
  const correct = (entries: readonly Written[]): void => {
    const { language = preview.language ?? "", accents = false } = source.choices;
    const body = JSON.stringify(entries.map(({ spelling, clue }) => ({ word: spelling, clue })));
    setPreview({ ...preview, entries });
    setSource({ id: PASTED, body, choices: { language, accents, column: "word" } });
  };
  const keep: List["keep"] = (name) => {
    const id = name
      ? name.replace(/[/\\]/g, "-") + (/\.\w+$/.exec(source.id) ?? ".txt")
      : source.id;
    const query = { ...source.choices, previewed: true, id };
    return askDictionaries(name ? "import" : "hold", query, source.body);
  };
  return { source, preview, setSource, correct, keep };
}

function usePreview(source: Source, game: string): [Preview, (preview: Preview) => void] {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    const { id, body, choices } = source;
    if (!id) return setPreview({});
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const query = { ...choices, id, game, previewed: true };
      const reply = await askDictionaries<Preview>(body ? "preview" : "open", query, body);
      if (isCurrent) setPreview(reply);
    }, TYPING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, game]);
  return [preview, setPreview];
}
