// Makes an alphabet from a language, or from a list's own script.
import { ok, refuse, type Result } from "../../core/result.ts";
import { type Alphabet, capitalOf, ENGLISH, fold, strangerIn } from "./alphabet.ts";

/** `--language` and `--accents`. The language is "" where none was named. */
export type Spelling = { readonly language: string; readonly accents: boolean };

/** Plain letters by ISO 15924 script. Any other script has the letters that its list uses. */
const SCRIPTS: Readonly<Record<string, string>> = {
  Latn: ENGLISH.letters,
  Cyrl: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
  Grek: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  Hebr: "אבגדהוזחטיכלמנסעפצקרשת",
  Arab: "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
  Armn: "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
};

/** What else a language writes. Its collator says which of these are letters of their own. */
const WRITTEN: Readonly<Record<string, string>> = {
  ...{ cs: "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ", da: "ÆØÅ", de: "ÄÖÜẞ", el: "ΆΈΉΊΌΎΏΪΫ", en: "", es: "ÁÉÍÑÓÚÜ" },
  ...{ et: "ŠŽÕÄÖÜ", fi: "ÅÄÖ", fr: "ÀÂÇÉÈÊËÎÏÔÙÛÜŸ", hr: "ČĆĐŠŽ", hu: "ÁÉÍÓÖŐÚÜŰ" },
  ...{ is: "ÁÐÉÍÓÚÝÞÆÖ", it: "ÀÈÉÌÒÙ", lt: "ĄČĘĖĮŠŲŪŽ", lv: "ĀČĒĢĪĶĻŅŠŪŽ", nb: "ÆØÅ" },
  ...{ nl: "ÉÈËÏÖÜ", nn: "ÆØÅ", no: "ÆØÅ", pl: "ĄĆĘŁŃÓŚŹŻ", pt: "ÁÀÂÃÇÉÊÍÓÔÕÚ", ro: "ĂÂÎȘȚ" },
  ...{ ru: "Ё", sk: "ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ", sl: "ČŠŽ", sv: "ÅÄÖ", tr: "ÇĞİÖŞÜ", uk: "ҐЄІЇ" },
  az: "ÇƏĞİÖŞÜ",
};

/** Letters of its script that a language does without. */
const UNUSED: Readonly<Record<string, string>> = {
  bg: "ЫЭ",
  fa: "كي",
  mk: "ЙЩЪЫЬЭЮЯ",
  sr: "ЙЩЪЫЬЭЮЯ",
  uk: "ЪЫЭ",
};

/** German players expect more letters than its collator keeps apart. Deno has none for the others. */
const ALL_APART = ["de", "az", "is"];

const NOT_LETTERS = ["Hans", "Hant", "Kore"];

/** The tag in its usual form, as in pt-BR. "" stays "". */
export function parseLanguage(tag: string): Result<string> {
  if (tag === "" || Object.hasOwn(WRITTEN, tag)) return ok(tag);
  const locale = localeOf(tag.replaceAll("_", "-"));
  const script = locale?.maximize().script;
  if (!locale || !script) {
    return refuse("Language (--language) must be a language's code, as in es, sv or pt-BR.");
  }
  if (!NOT_LETTERS.includes(script)) return ok(locale.baseName);
  return refuse(`Word games need a language that is written in letters, and ${locale} is not.`);
}

/** "pt" of pt-BR. */
export function primaryOf(language: string): string {
  return language.split("-")[0];
}

/**
 * `language` has passed `parseLanguage`. Without one, `texts` that are mostly Latin give A to Z,
 * and others their own script.
 */
export function alphabetFor(
  { language, accents }: Spelling,
  texts: readonly string[] = [],
): Alphabet {
  const primary = primaryOf(language);
  const script = language ? scriptOfLanguage(language) : scriptOfTexts(texts);
  if (script === "Latn" && !accents && ["", "en"].includes(primary)) return ENGLISH;
  const plain = [...SCRIPTS[script] ?? ""].filter((letter) => !UNUSED[primary]?.includes(letter));
  const seen = primary in WRITTEN && !accents ? [] : lettersIn(texts, script);
  const { compare } = new Intl.Collator(language || "en", { sensitivity: "base" });
  const letters = [...WRITTEN[primary] ?? "", ...seen].reduce((known, letter) => {
    const soFar = { language, letters: known.join("") };
    const folded = fold(letter, soFar);
    const asked = ALL_APART.includes(primary) || (accents && letter !== letter.normalize("NFD"));
    // A collator joins some letters that do not fold to one another, such as Arabic ة and ت.
    const apart = asked || strangerIn(folded, soFar) || compare(folded, letter) !== 0;
    return apart && !known.includes(letter) ? [...known, letter] : known;
  }, plain);
  return { language, letters: letters.sort(new Intl.Collator(language || "en").compare).join("") };
}

function localeOf(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag);
  } catch {
    return null;
  }
}

function scriptOfLanguage(language: string): string {
  return language === "en" ? "Latn" : new Intl.Locale(language).maximize().script ?? "Latn";
}

/** The script that most texts start in, or "" for one that is not listed. */
function scriptOfTexts(texts: readonly string[]): string {
  const sample = texts.slice(0, 1000).flatMap((text) => text.match(/\p{L}/u) ?? []);
  const shapes = Object.keys(SCRIPTS).map((script) => ({ script, shape: shapeOf(script) }));
  const groups = Map.groupBy(sample, (first) => shapes.find(({ shape }) => shape.test(first)));
  const [commonest] = [...groups].sort(([, a], [, b]) => b.length - a.length);
  return commonest ? commonest[0]?.script ?? "" : "Latn";
}

function shapeOf(script: string): RegExp {
  return script in SCRIPTS ? new RegExp(`\\p{sc=${script}}`, "u") : /(?!\p{sc=Latn})[\p{L}\p{M}]/u;
}

/** Plain letters come before their accented forms. Ideographs and Hangul are not letters. */
function lettersIn(texts: readonly string[], script: string): string[] {
  const characters = new Set<string>();
  for (const text of texts) for (const character of text.normalize()) characters.add(character);
  const shape = shapeOf(script);
  return [...new Set([...characters].map(capitalOf))]
    .filter((letter) => letter.length === 1 && /[\p{L}\p{M}]/u.test(letter) && shape.test(letter))
    .filter((letter) => !/[\p{sc=Han}\p{sc=Hang}]/u.test(letter))
    .sort((a, b) => a.normalize("NFD").length - b.normalize("NFD").length || (a < b ? -1 : 1));
}
