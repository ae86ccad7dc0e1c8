import { firstCharacters, plainText } from "../../core/text/plain_text.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";

export const BOT_MARK = " (bot)";
export const NAMELESS = "Guest";

/** Letters of other alphabets that pass for Latin ones: each, and then what it imitates. */
const LOOKALIKE_PAIRS = "аa вb еe кk мm нh оo рp сc тt уy хx ѕs іi јj ԁd һh ԛq ԝw ӏl ɑa ɡg ıi " +
  "αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx օo ոn սu հh ꭺa ᏼb ꮯc ꭰd ꭼe ꮋh ꮇm ꮪs ꭲt |l";
const LOOKALIKES = new Map(LOOKALIKE_PAIRS.split(" ").map((pair) => [pair[0], pair[1]]));

export function tidyName(typed: string): string {
  const name = firstCharacters(plainText(typed), MAX_NAME_LENGTH).trim();
  const imitatesBot = /[([{]bot[)\]}]/.test(nameKey(name));
  const honest = imitatesBot
    ? plainText(name.normalize("NFKC").replace(/[([{].*[)\]}]/, ""))
    : name;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(honest) ? honest : NAMELESS;
}

/** Names that look alike have one key, whatever their case, spacing, alphabet or encoding. */
export function nameKey(name: string): string {
  const visible = name.normalize("NFKC").replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "");
  // Among small letters, a capital I passes for an l.
  const small = visible.replace(/(?<=\p{Ll})I/gu, "l").toLowerCase();
  return Array.from(small, (letter) => LOOKALIKES.get(letter) ?? letter).join("");
}

/** A second Ada becomes "Ada 2". `from` saves a search through a crowd that all have one name. */
export function freeName(
  wanted: string,
  isTaken: (name: string) => boolean,
  from: number = 2,
): string {
  if (!isTaken(wanted)) return wanted;
  let number = from;
  while (isTaken(`${wanted} ${number}`)) number++;
  return `${wanted} ${number}`;
}
