// This person's own choice of the personal options, such as a theme.
import { useEffect, useState } from "preact/hooks";
import type { About } from "../../src/core/game.ts";
import type { Options, OptionSpecs } from "../../src/core/options.ts";
import { useTable } from "./context.ts";
import { recall, remember } from "./memory.ts";

const CHANGED = "parlor-preferences";

export function personalSpecs(games: readonly About[], game: string): OptionSpecs {
  const specs = games.find(({ id }) => id === game)?.options ?? {};
  return Object.fromEntries(Object.entries(specs).filter(([, spec]) => spec.personal));
}

export function usePreferences(game: string): [Options, (changes: Options) => void] {
  const { plan } = useTable().table;
  const [, refresh] = useState<Event>();
  useEffect(() => {
    addEventListener(CHANGED, refresh);
    return () => removeEventListener(CHANGED, refresh);
  }, []);
  const prefer = (changes: Options): void => {
    remember(`look ${game}`, changes);
    dispatchEvent(new Event(CHANGED));
  };
  return [{ ...plan.game === game && plan.options, ...recall(`look ${game}`) }, prefer];
}
