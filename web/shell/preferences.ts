// This person's own choice of the personal options, such as a theme.
import type { Options } from "../../src/core/options.ts";
import { useTable } from "./context.ts";
import { useRedrawOn } from "./hooks.ts";
import { recall, remember } from "./memory.ts";

const CHANGED = "parlor-preferences";

export function usePreferences(game: string): [Options, (changes: Options) => void] {
  const { plan } = useTable().table;
  useRedrawOn(CHANGED);
  const prefer = (changes: Options): void => {
    remember(`look ${game}`, changes);
    dispatchEvent(new Event(CHANGED));
  };
  return [{ ...plan.game === game && plan.options, ...recall(`look ${game}`) }, prefer];
}
