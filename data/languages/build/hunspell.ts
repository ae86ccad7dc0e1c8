// Spells out the short words of a Hunspell dictionary. Expanding all of one would take gigabytes.
type Form = { readonly text: string; readonly flags: readonly string[] };
type Affix = Form & { readonly strip: string; readonly condition: RegExp };
type Affixes = ReadonlyMap<string, readonly Affix[]>;

/** Headwords, and every form of them. */
export type Words = { readonly stems: readonly string[]; readonly forms: readonly string[] };

/** No suffix takes more letters than this off a stem and leaves a word. */
const MOST_SHRINKAGE = 4;

export function wordsUpTo(longest: number, files: Record<"aff" | "dic", Uint8Array>): Words {
  const [aff, dic] = [files.aff, files.dic].map((bytes) => new TextDecoder().decode(bytes));
  const setting = (name: string): string => aff.match(new RegExp(`^${name} (\\S+)`, "m"))?.[1] ?? "";
  const flag = { long: /../g, num: /\d+/g }[setting("FLAG")] ?? /./gu;
  const [suffixes, prefixes] = ["SFX", "PFX"].map((kind) => affixesOf(aff, kind, flag));
  const barred = ["NEEDAFFIX", "FORBIDDENWORD", "ONLYINCOMPOUND"].map(setting);
  const stands = ({ text, flags }: Form): boolean =>
    text.length <= longest && !flags.some((each) => barred.includes(each));
  const stems = dic.split("\n").slice(1).map((line) => formOf(line.split(/\s/)[0], flag))
    .filter(({ text }) => text.length <= longest + MOST_SHRINKAGE);
  const forms = stems.flatMap((stem) => {
    const once = affixed(stem, suffixes, longest + 1, true);
    const ends = [...once, ...once.flatMap((form) => affixed(form, suffixes, longest, true))];
    const starts = [stem, ...ends.map(({ text }) => ({ text, flags: stem.flags }))]
      .flatMap((form) => affixed(form, prefixes, longest, false));
    return [stem, ...ends, ...starts].filter(stands);
  });
  return { stems: stems.filter(stands).map(({ text }) => text), forms: forms.map(({ text }) => text) };
}

function formOf(written: string, flag: RegExp): Form {
  const [text, flags = ""] = written.split("/");
  return { text: text === "0" ? "" : text, flags: flags.match(flag) ?? [] };
}

function affixesOf(aff: string, kind: string, flag: RegExp): Affixes {
  const rules = aff.split("\n").map((line) => line.trim().split(/\s+/))
    .filter(([first, , , , condition]) => first === kind && condition && condition !== "#");
  return new Map([...Map.groupBy(rules, ([, name]) => name)].map(([name, lines]) => [
    name,
    lines.map(([, , strip, added, condition]) => {
      const shape = condition.replaceAll("-", "\\-");
      return {
        ...formOf(added, flag),
        strip: strip === "0" ? "" : strip,
        condition: new RegExp(kind === "SFX" ? `${shape}$` : `^${shape}`),
      };
    }),
  ]));
}

function affixed({ text, flags }: Form, affixes: Affixes, longest: number, atEnd: boolean): Form[] {
  return flags.flatMap((flag) =>
    (affixes.get(flag) ?? []).filter(({ strip, text: added, condition }) =>
      text.length - strip.length + added.length <= longest &&
      (atEnd ? text.endsWith(strip) : text.startsWith(strip)) && condition.test(text)
    )
  ).map(({ strip, text: added, flags }) => ({
    text: atEnd
      ? text.slice(0, text.length - strip.length) + added
      : added + text.slice(strip.length),
    flags,
  }));
}
