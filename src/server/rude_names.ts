// Screens the names that go up on the big screen.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { lazy } from "../core/lazy.ts";
import { foldedCapitals } from "../core/text/plain_text.ts";

const MATCHER = lazy(() =>
  new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
);
/** Real names that the library takes for rude words. The list is model-labelled. */
const REAL_NAMES = new RegExp(`^(${
  [
    "DICK(ENS|ENSON|INSON|SON|ERSON|IE|Y|EY)?",
    "(HAN|HITCH|BAB|PEA|WIL|AL|AD|WOOD|LAY|HIS|POL?|SIM|GLASS)COCKS?|COCK(BURN|CROFT|RELL|ER)",
    "CUM(M?INGS?|MINS|BERBATCH)",
    "ANAL(I[AESZ]\\w*|Y\\w+|EE|EIGH)|ASS(AD|AF|IA|ISI|UNTA|ANE)",
    "SHIT(AL|IJ)|\\w+[AIOU]SHITA|KSHITIJ|FUKU\\w+|PHUC|PHUK\\w*|PORN(CHAI|TIP|THIP)|\\w{3,}[AI]PORN",
    "FANNY|TIT(US|O|IAN\\w*)|PENISTONE|SCUNTHORPE|SEX(TON|SMITH)|NIGE(L\\w*|RIA\\w*)|FAG(AN|IN)",
  ].join("|")
})$`);

/** Spaces and dots between single letters do not hide a word. */
export function isRudeName(name: string): boolean {
  const words = foldedCapitals(name.slice(0, 100).replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll}{2})/gu, " "))
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<=(?:^|\W)\w)[\s._*-]+(?=\w(?:\W|$))/g, "").split(/[\s._-]+/);
  const doubtful = words.filter((word) => !REAL_NAMES.test(word));
  return MATCHER.get().hasMatch(doubtful.join(" ").toLowerCase());
}
