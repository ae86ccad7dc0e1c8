// Lays an alphabet out as its language's keyboards do.
import { KEYBOARD_ROWS } from "../../core/report.ts";
import type { Alphabet } from "./alphabet.ts";

const QWERTY = KEYBOARD_ROWS.join(" ");
const NORDIC = "QWERTYUIOPÅ ASDFGHJKLÖÄØÆ ZXCVBNM";
const QWERTZ = "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMẞ";

const BY_LANGUAGE: Readonly<Record<string, string>> = {
  ...{ da: "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM", fi: NORDIC, nb: NORDIC, nn: NORDIC, no: NORDIC },
  ...{ sv: NORDIC, cs: QWERTZ, de: QWERTZ, hr: QWERTZ, hu: QWERTZ, sk: QWERTZ, sl: QWERTZ },
  es: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
  tr: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
};

const BY_SCRIPT = [
  QWERTY,
  "ЙЦУКЕНГШЩЗХЪЇ ФЫІВАПРОЛДЖЭЄ ЯЧСМИТЬБЮҐ",
  "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
  "קראטופ שדגכעיחל זסבהנמצת",
];

/** As many keys as a phone has room for. */
const LONGEST_ROW = 11;

/** Letters that have no key of their own come first, in the alphabet's order. */
export function keyboardRows({ language, letters }: Alphabet): string[] {
  const layout = [BY_LANGUAGE[language.split("-")[0]] ?? "", ...BY_SCRIPT]
    .find((keys) => keys.includes(letters[0])) ?? "";
  const rows = layout.split(" ").map((row) => [...row].filter((key) => letters.includes(key)));
  const others = [...letters].filter((letter) => !layout.includes(letter));
  return [...evenRows(others, LONGEST_ROW), ...rows].map((row) => row.join("")).filter(Boolean);
}

/** As few rows as will do, of much the same length. */
export function evenRows<Item>(items: readonly Item[], longest: number): Item[][] {
  const count = Math.ceil(items.length / longest);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, row) => items.slice(row * size, (row + 1) * size));
}
