import type { Key } from "../../core/screen/presenter.ts";

const LATIN = "qwertyuiopasdfghjklzxcvbnm";
/** The same keys in the Russian, Ukrainian and Greek layouts. */
const LAYOUTS = [
  "йцукенгшщзфывапролдячсмить",
  "йцукенгшщзфівапролдячсмить",
  ";ςερτυθιοπασδφγηξκλζχψωβνμ",
];

/** The Latin letter on the same key, so that a game's keys stay where they are in any layout. */
export function latinKey(key: Key): Key {
  const small = key.toLowerCase();
  if (!/^\p{L}$/u.test(key)) return key;
  const latin = LAYOUTS.map((layout) => LATIN[layout.indexOf(small)]).find(Boolean) ?? key;
  return small === key ? latin : latin.toUpperCase();
}
