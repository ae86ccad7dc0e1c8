// Screens the names that go up on the big screen.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { lazy } from "../core/lazy.ts";
import { foldedCapitals } from "../core/text/plain_text.ts";

const MATCHER = lazy(() =>
  new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
);
/** Real names that the library takes for rude words. The list is model-labelled. */
const REAL_NAME_PATTERNS = [
  "(GOE|U|VO|VAJ)?DICK(ENS|ENSON|INSON|SON|ERSON|IE|Y|EY|[AEI]|OVA)?",
  "(HAN|HITCH|BAB|PEA|WIL|AL|AD|WOOD|LAY|HIS|POL?|SIM|GLASS)COCKS?|COCK(BURN|CROFT|RELL|ER)",
  "CUM(M?INGS?|MINS|BERBATCH|HUR|ALI)|SEMEN([IOY]|KO)\\w*|PISSARRO|GYORGY\\w*|\\w*BICH",
  "ANN?AL(A|ENA|I[AESZ]\\w*|Y\\w+|EE|EIGH)|ASS(AD|AF|[IY]A|ISI|UNTA|ANE|MUS|OMPTION)",
  "[DHJMST]ANUS\\w*|ANUS(H?[AIKRUY]\\w*|H)|\\w+ANGGA|ANGGA\\w*|KIKE\\w{3,}|ABBOS|DILDORA",
  "SHIT(AL|IJ)|\\w+[AIOU]SHITA|\\w*KSHIT\\w*|(BH\\w+|HAR|NI)SHIT|PORN(CHAI|TIP|THIP)|\\w{3,}[AI]PORN",
  "FU|FUK(U\\w+|SA|SOVA)|PHUC|PHUK\\w*|FAG(AN|IN|UN\\w+)|NIGE(L\\w*|RIA\\w*)",
  "FANNY|TIT(US|O|IAN\\w*)|PENISTONE|SCUNTHORPE|SEX(TON|SMITH)",
];
const REAL_NAMES = new RegExp(`^(${REAL_NAME_PATTERNS.join("|")})$`);
/** The library reads these by the Latin letters that they look like, and finds words that are not there. */
const OTHER_ALPHABET = /^[\p{sc=Greek}\p{sc=Cyrillic}]{5,}$/u;
const MISSED = /HITLER|\bNAZIS?\b|(DUMB|JACK|FAT)ASS|COCK(HEAD|FACE)|BIATCH/;

/** Where the next word begins in "BigName". */
const HUMP = /(?<=\p{Ll})(?=\p{Lu}\p{Ll}{2})/gu;
/** Spaces and dots between single letters, which must not hide a word. */
const SPACED_OUT = /(?<=(?:^|\W)\w)[\s._*-]+(?=\w(?:\W|$))/g;

export function isRudeName(name: string): boolean {
  const visible = foldedCapitals(name.slice(0, 100).replace(HUMP, " ")).replace(/\p{Cf}/gu, "");
  const words = visible.replace(SPACED_OUT, "").split(/[\s._-]+/);
  const isInnocent = (word: string): boolean => REAL_NAMES.test(word) || OTHER_ALPHABET.test(word);
  const doubtful = words.filter((word) => !isInnocent(word)).join(" ");
  return MISSED.test(doubtful) || MATCHER.get().hasMatch(doubtful.toLowerCase());
}
