// The words that people write around a list, rather than in it.
import { foldedCapitals } from "../../core/text/plain_text.ts";

const LONGEST_LABEL = 80;

const WORD = "words?|word ?list|mots?|worter|wort|palabras?|woord(?:en)?|parol[ae]";
const NEAR_WORD = `${WORD}|spellings?|vocab|vocabulary|terms?|lemmas?|headwords?|keywords?|` +
  "answers?|solutions?|entry|entries|tokens?|front";
const DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const PART = "week|wk|list|unit|lesson|level|grade|year|group|set|day|term|chapter|part|page|" +
  "class|room|round|stage|phase|section|module|test|column";
const NUMBER = "#?\\d+[a-z]?|[a-f]|one|two|three|four|five|six|seven|eight|nine|ten";
const ABOUT_THE_LIST =
  "title|name|description|author|creator|owner|label|teacher|student|class|school|subject|" +
  "topic|theme|date|due|created|updated|exported|generated|version|source|licen[cs]e|language|" +
  "lang|locale|note|comment|meta|metadata|info|tag|id|url|link|instruction|direction|total|" +
  "focus|rule|pattern|column|field|header|schema|status|error|contributor|credit|setting";
const ABOUT_A_WORD = "definition|meaning|hint|clue|example|sentence|synonym|antonym|" +
  "translation|kind|category|categorie|difficulty|type|pos|part of speech|rank|count|frequency|freq|" +
  "share|score|point|length|letter|syllable|number|no|index|level|grade|week|pronunciation|back";
const FACT = `(?:${ABOUT_THE_LIST}|${ABOUT_A_WORD})s?(?: date| by| at| on)?`;
const SOME_WORDS = `(?:.* )?(?:${NEAR_WORD})(?: list| bank)? ?\\d*`;
const LANGUAGE =
  "english|french|spanish|german|italian|latin|dutch|portuguese|polish|welsh|greek|russian|turkish";

export const WORD_CLASS = "n|v|vb|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|" +
  "preposition|pronoun|conjunction";

/** A test for a whole label, in any case and however its words are joined. */
function label(pattern: string): (text: string) => boolean {
  const whole = new RegExp(`^(?:${pattern})$`, "i");
  return (text) => text.length <= LONGEST_LABEL && whole.test(spaced(text));
}

function spaced(text: string): string {
  return foldedCapitals(text.replace(/([a-z])([A-Z])/g, "$1 $2")).replace(/\(.*\)/, "")
    .replace(/[^\p{L}\d#]+/gu, " ").trim();
}

/** "Word", "words", "Word 2". */
export const namesWords = label(`(?:${WORD}) ?\\d*`);
/** Also "Term", "Spelling list", "bonusWords". */
export const suggestsWords = label(SOME_WORDS);
/** "Week 3", "Monday", "Challenge". */
export const namesGroup = label(
  `(?:${PART})(?: (?:${NUMBER})|\\d+)|${DAY}|bonus|challenge|review|extra|easy|medium|hard`,
);
export const namesFact = label(FACT);
/** What a column beside the words holds: a part of speech, a difficulty, a tick. */
export const isTag = label(
  `${WORD_CLASS}|easy|medium|hard|true|false|yes|no|null|none|na|n a|nan|[a-z]`,
);
export const namesClues = label(
  "(?:clue|hint|definition|meaning|translation|description|back|question)s?",
);
export const namesColumn = label(`${SOME_WORDS}|${FACT}|#|item|text|value|${LANGUAGE}`);

/** Whatever may stand at the head of some words. */
export function namesList(text: string): boolean {
  return namesGroup(text) || suggestsWords(text) || isTitle(text);
}

const TITLE = new RegExp(
  `\\b(?:(?:${PART}) #?\\d+|${DAY},? (?:\\w+ )?\\d+|(?:spelling|word|vocab\\w*) ` +
    "(?:words|list|test|bank|homework)|(?:my|our|sight|week.s) (?:words|spellings)|" +
    "words (?:for|of|to|with)|list of)",
  "i",
);

/** "Spelling words, week 3", but not "day, week, month". */
export function isTitle(text: string): boolean {
  return text.length <= LONGEST_LABEL && TITLE.test(text);
}
