// The words that people write around a list, rather than in it.
import { foldedCapitals } from "../../core/text/plain_text.ts";

const WORD =
  "words?|word ?list|mots?|worter|wort|palabras?|woord(?:en)?|parol[ae]|kelime(?:ler)?|" +
  "слов[оа]|λεξ(?:η|εισ)|מילה|מילים";
// "A naming word" is a meaning.
const SOME_WORDS =
  `(?!an? )(?:.* )?(?:${WORD}|spellings?|vocab|vocabulary|terms?|lemmas?|headwords?|` +
  "keywords?|answers?|solutions?|entry|entries|tokens?|front)(?: list| bank)? ?\\d*";
const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const PART = "week|wk|list|unit|lesson|level|grade|year|group|set|day|term|chapter|part|page|" +
  "class|room|round|stage|phase|section|module|test|column";
const NUMBER = " ?#?\\d+[a-z]?| (?:[a-f]|one|two|three|four|five|six|seven|eight|nine|ten)";
const CLUE = "clue|hint|definition|meaning|translation|description|back|question";
const FACT = `(?:${CLUE}|title|name|author|creator|owner|label|teacher|student|class|school|tag|` +
  "subject|topic|theme|date|due|created|updated|exported|generated|version|source|licen[cs]e|id|" +
  "language|lang|locale|note|comment|meta|metadata|info|url|link|instruction|direction|total|no|" +
  "focus|rule|pattern|column|field|header|schema|status|error|contributor|credit|setting|rank|" +
  "example|sentence|synonym|antonym|kind|category|categorie|difficulty|type|pos|part of speech|" +
  "count|frequency|freq|share|score|point|length|letter|syllable|number|index|level|grade|week|" +
  "pronunciation)s?(?: date| by| at| on)?";
const LANGUAGE = "english|french|spanish|german|italian|latin|dutch|portuguese|greek|russian|" +
  "turkish|englisch|anglais|ingles|engels|francais|espanol|deutsch|italiano|nederlands|portugues";
export const WORD_CLASS = "n|v|vb|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|preposition";

/** A test for a whole label, in any case and however its words are joined. */
function label(pattern: string): (text: string) => boolean {
  const whole = new RegExp(`^(?:${pattern})$`, "i");
  const spaced = (text: string): string =>
    text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/\(.*\)|[^\p{L}\d#(]+/gu, " ").trim();
  return (text) => text.length <= 80 && whole.test(foldedCapitals(spaced(text)));
}

/** "Word", "words", "Word 2". */
export const namesWords = label(`(?:${WORD}) ?\\d*`);
/** Also "Term", "Spelling list", "bonusWords". */
export const suggestsWords = label(SOME_WORDS);
export const namesGroup = label(
  `(?:${PART})(?:${NUMBER})|${DAY}|bonus|challenge|review|extra|easy|medium|hard`,
);
export const namesFact = label(FACT);
export const namesClues = label(`(?:${CLUE})s?`);
export const namesLanguage = label(LANGUAGE);
export const namesColumn = label(`${SOME_WORDS}|${FACT}|#|item|text|value|${LANGUAGE}`);
/** What a column beside the words holds: a part of speech, a difficulty, a tick. */
export const isTag = label(`${WORD_CLASS}|easy|medium|hard|true|false|yes|no|null|none|n ?a|[a-z]`);
/** "Spelling words, week 3", but not "day, week, month". */
export const isTitle = label(
  `(?:.* )?(?:(?:${PART}) #?\\d+|${DAY} (?:\\w+ )?\\d+|(?:my|our|sight|week s) (?:words|spellings)|` +
    "(?:spelling|word|vocab\\w*) (?:words|list|test|bank|homework)|words (?:for|of|to|with)|list of).*",
);
/** Whatever may stand at the head of some words. */
export const namesList = (is: string): boolean =>
  namesGroup(is) || suggestsWords(is) || isTitle(is);
