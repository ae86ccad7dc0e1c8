// The ways that people write down one list. Each of these holds just the words of LIST.
export const LIST = ["badger", "otter", "naive", "heron", "squirrel", "wren"];

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const each = (write, between = "\n") => LIST.map((word, at) => write(word, at + 1)).join(between);
const PLAIN = LIST.join("\n");
const CAPITALS = each(capital);
const NUMBERED = each((word, n) => `${n}. ${capital(word)}`);
const KIND = ["", "mammal", "mammal", "other", "bird", "mammal", "bird"];

export const TEXT = {
  "old Mac line ends": LIST.join("\r"),
  "double spacing": LIST.join("\n\n"),
  "double spacing in capitals": each(capital, "\n\n"),
  "stray blank lines": "badger\n\notter\nnaive\n \n\nheron\n  squirrel \t\nwren\n",
  "stray blank lines in capitals": "Badger\n\nOtter\nNaive\n\nHeron\nSquirrel\nWren\n",
  "mixed case and repeats": "Badger\nOTTER\nnaïve\nbadger\nheron\nSquirrel\nwren\nNAIVE",
  "a capital from autocorrect": capital(PLAIN),
  "invisible characters":
    "bad\u00adger\u200b\notter\u00a0\nnai\u0308ve\n\u200eheron\nsquirrel\nwren\x1a",
  "commas": LIST.join(", "),
  "commas and a last and": "badger, otter, naive, heron, squirrel and wren.",
  "commas and an Oxford and": "badger, otter, naive, heron, squirrel, and wren",
  "commas over several lines": "badger, otter, naive,\nheron, squirrel,\nwren",
  "a comma after each": each((word) => `"${word}",`),
  "a grid of commas": "badger, otter, naive\nheron, squirrel, wren",
  "a grid of tabs": "badger\totter\tnaive\theron\nsquirrel\twren",
  "a grid of spaces": "badger    otter\nnaive     heron\nsquirrel  wren",
  "spaces": LIST.join(" "),
  "spaces over several lines": "badger otter naive heron\nsquirrel wren",
  "spaces under a title": "Week 9 spelling words\nbadger otter naive\nheron squirrel wren",
  "spaces under any title": "River Bank Life\n\nbadger otter naive\nheron squirrel wren",
  "spaces between numbered lines": "1. badger otter naive\n2. heron squirrel wren",
  "mixed separators": "badger; otter, naive\theron | squirrel / wren",
  "dashes between": LIST.join(" - "),
  "numbers in one line": each((word, n) => `${n}. ${word}`, " "),
  "numbers in two columns": "1. badger\t2. otter\n3. naive\t4. heron\n5. squirrel\t6. wren",
  "numbers in cells of their own":
    "1.\tbadger\t2.\totter\n3.\tnaive\t4.\theron\n5.\tsquirrel\t6.\twren",
  "every style of number": "1.badger\n2) otter\n(3) naive\n4 - heron\n#5 squirrel\n6: wren",
  "letters and numerals": "a. badger\nb) otter\n(c) naive\niv. heron\nE. squirrel\nVI) wren",
  "a forgotten number": "1. badger\notter\n3. naive\n4. heron\n5. squirrel\nwren",
  "every style of bullet": "- badger\n* otter\n•naive\n\uf0b7\theron\n- [x] squirrel\n☐ wren",
  "Word's hollow bullets": each((word) => `o\t${word}`),
  "tight bullets": each((word) => `-${word}`),
  "check boxes": each((word) => `[ ] ${word}`),
  "lines to write on": each((word, n) => `${n}. ${word} ____________`),
  "emphasis and quotes": "- **badger**\n- _otter_\n- `naive`\n- “heron”\n- 'squirrel'\n- wren*",
  "every word in bold": each((word) => `**${word}**`),
  "emoji": each((word) => `🐾 ${word}`),
  "notes in brackets": each((word) => `${word} (noun, tricky)`),
  "parts of speech": each((word) => `${word} n.`),
  "pronunciations": each((word) => `${word} /ˈwɜːd/`),
  "comments": `# animals\n// by the river\n${each((word) => `${word} # seen`)}`,
  "meanings after a dash": each((word, n) => `${n}. ${word} – a small, shy creature`),
  "meanings after a colon": each((word) => `${capital(word)}: It lives by the river, mostly.`),
  "meanings after an equals sign": each((word, n) => `${word} = ${KIND[n]}`),
  "meanings after a tab": each((word) => `${word}\tsmall, shy, and seen at dusk`),
  "meanings on the next line": each((word, n) => `${n}. ${word}\n   Small, shy, and seen at dusk.`),
  "meanings in a bullet below": each((word) => `${word}\n  - lives by the river`),
  "counts after": `word count\n${each((word, n) => `${word} ${n},000`)}`,
  "counts before": each((word, n) => `   ${n}00 ${word}`),
  "counts and tags": each((word, n) => `${n} ${word} noun 0.${n}`),
  "a title of one word, then a gap": `Wildlife\n\n${CAPITALS}`,
  "a plural title over small letters": `Animals\n${PLAIN}`,
  "a title over numbers": `Wildlife\n${NUMBERED}`,
  "an underlined title": `Wildlife\n========\n${CAPITALS}`,
  "a centred and underlined title": `   Wildlife\n==============\n${CAPITALS}`,
  "a title with a colon": `Wildlife:\n${CAPITALS}`,
  "a title with a comma": `Spelling words, October\n${LIST.join(", ")}`,
  "a title with a dash": `Spelling - Autumn\n${PLAIN}`,
  "a title with a theme": `Week 9: Wildlife\n${PLAIN}`,
  "a date for a title": `Monday, March 3\n${PLAIN}`,
  "a title with a name": `Mrs Oak, Year 4\n\n${PLAIN}`,
  "two titles": `Oak Class\nSpellings\n\n${PLAIN}`,
  "a header": `word\n${PLAIN}`,
  "a worksheet":
    `Name: ______  Date: ______\nTeacher: Oak\n\nSpelling\nLearn these, please, for Friday.\n\n${NUMBERED}\n\nGood luck!`,
  "a sign-off": `${NUMBERED}\n\nThanks,\nOak`,
  "a sign-off under plain words": `${PLAIN}\n\nThanks,\nOak`,
  "a short title with a comma": `Spellings, Friday\n${PLAIN}`,
  "Markdown":
    "# Wildlife\n\n## Fur\n- badger\n- otter\n\n**Other**\n- naive\n- heron\n\n---\n\n- squirrel\n- wren",
  "nested bullets":
    "- Fur\n  - badger\n  - otter\n- Other\n  - naive\n  - heron\n  - squirrel\n  - wren",
  "sections": "Fur\nbadger\notter\n\nOther\nnaive\nheron\nsquirrel\nwren",
  "sections by day": "Monday\nBadger\nOtter\n\nTuesday\nNaive\nHeron\n\nBonus\nSquirrel\nWren",
  "sections in brackets": "[Fur]\nbadger\notter\n[Other]\nnaive\nheron\nsquirrel\nwren",
  "labelled lines": "Fur: badger, otter, naive\nFeathers: heron, squirrel, wren",
  "labelled lines with spaces": "Fur: badger otter naive\nFeathers: heron squirrel wren",
  "a label before a long line": `This week's words: ${LIST.join(", ")}`,
  "a bonus word": "badger\notter\nnaive\nheron\nsquirrel\nBonus: wren",
  "YAML": `---\ntitle: Wildlife\nwords:\n${each((word) => `  - ${word}`)}`,
  "YAML records": each((word) => `- word: ${word}\n  hint: shy`),
  "a Markdown table": `| Word | Kind |\n|---|---|\n${
    each((word, n) => `| ${word} | ${KIND[n]} |`)
  }`,
  "an aligned table": `Word       Meaning\n${
    each((word) => `${word.padEnd(11)}lives by the river`)
  }`,
  "a table saved as text": `No\tWord\tKind\n${each((word, n) => `${n}\t${word}\t${KIND[n]}`)}`,
  "categories beside the words": each((word, n) => `${word}, ${KIND[n]}`),
  "meanings that look like lists": each((word) => `${word} - small, shy`),
  "meanings after a part of speech": each((word) => `${word} (n.) a shy creature`),
  "meanings in blocks": each((word) => `${capital(word)}\na shy creature`, "\n\n"),
  "a sentence after each": each((word, n) => `${n}. ${word}. We saw one today.`),
  "sections in capitals": "FUR\nBadger\nOtter\n\nOTHER\nNaive\nHeron\nSquirrel\nWren",
  "sections by day, in mixed case":
    "Monday\nBadger\notter\n\nTuesday\nNaive\nheron\nSquirrel\nWren",
  "parts of speech after capitals": each((word) => `${capital(word)} n.`),
  "meanings under capitals": each((word) => `${capital(word)}\n  Small, shy, and seen at dusk.`),
  "sections by indent": "Fur\n  badger\n  otter\nOther\n  naive\n  heron\n  squirrel\n  wren",
  "a last section": "badger\notter\nnaive\nheron\n\nChallenge\nsquirrel\nwren",
  "a reminder": `${PLAIN}\nRemember: test on Friday`,
  "a practice sheet": `Word\tLook\tCover\tWrite\n${each((word) => `${word}\t\t\t`)}`,
  "hunspell": `6\n${each((word, n) => n % 2 ? `${word}/SM\tpo:noun` : word)}`,
  "JSON under another name": JSON.stringify(LIST),
  "a list in a program": `const words = [${each((word) => `'${word}'`, ", ")}];`,
};

export const CSV = {
  "one column": PLAIN,
  "one quoted column with a header": `"Word"\n${each((word) => `"${word}"`)}`,
  "one column with any header": `Animal\n${PLAIN}`,
  "one column named name": `name\n${PLAIN}`,
  "one column with empty ones beside it": `,Word,\n${each((word) => `,${word},`)}`,
  "one column with no header and empty ones beside it": each((word) => `${capital(word)},,`),
  "one row": LIST.join(","),
  "rows of any length": "badger,otter,naive\nheron\nsquirrel,wren",
  "no header": each((word, n) => `${n},${word},0.${n}`),
  "no header, and categories first": each((word, n) => `${KIND[n]},${word}`),
  "no header, and meanings": each((word) => `${capital(word)},"Small, shy, and ""quick"""`),
  "no header, and a few notes": each((word, n) => `${capital(word)},${n === 4 ? "tricky" : ""}`),
  "any header over figures": `creature,legs\n${each((word, n) => `${word},${n}`)}`,
  "any header over sentences": `Creature,Meaning\n${
    each((word) => `${capital(word)},By the river`)
  }`,
  "any header in capitals": `Creature,Sort\n${each((word, n) => `${word},${KIND[n]}`)}`,
  "a header among other words": `Hint,Word,French\n${
    each((word, n) => `hint${"abcdefg"[n]},${word},le${word}`)
  }`,
  "a column of school terms": `Term,Spelling\n${each((word) => `Autumn,${word}`)}`,
  "decimal commas": `Word;Share\n${each((word, n) => `${word};0,${n}`)}\n;\n`,
  "Excel's sep line": `sep=;\nWord;Share\n${each((word, n) => `${word};${n}`)}`,
  "titles above the header": `Wildlife,,\nTeacher,Oak,\n,,\nNo,Word,Kind\n${
    each((word, n) => `${n},${word},${KIND[n]}`)
  }`,
  "a total": `Word,Count\n${each((word, n) => `${word},${n}`)}\nTotal,21`,
  "a repeated header": each((word, n) => `Word,Count\n${word},${n}`),
  "a line break in a cell": `Word,Meaning\n${each((word) => `${word},"shy\nquick"`)}`,
  "a column for each week": "Week 1,Week 2\nbadger,otter\nnaive,heron\nsquirrel,wren",
  "a row for each week": "Week 1,badger,otter,naive\nWeek 2,heron,squirrel,wren",
  "several words in a cell": 'Week,Words\n1,"badger, otter, naive"\n2,"heron, squirrel, wren"',
  "two columns named Word": "Word,Word\nbadger,otter\nnaive,heron\nsquirrel,wren",
  "whole rows in quotes": `"Word,Count"\n${each((word, n) => `"${word},${n}"`)}`,
  "a figure that is missing": each((word, n) => `${word},${n === 1 ? "NaN" : n}`),
  "one column under a title": `Autumn report\nword\n${PLAIN}`,
  "a Markdown fence": `\`\`\`csv\n${each((word, n) => `${word},${n}`)}\n\`\`\``,
  "on its side": `Word,${LIST}\nCount,1,2,3,4,5,6`,
};

const records = (make) => LIST.map((word, at) => make(word, at + 1));
const keyed = (make) => Object.fromEntries(records((word, n) => [word, make(n)]));
const [FIRST, REST] = [LIST.slice(0, 2), LIST.slice(2)];

export const JSON_SHAPES = {
  "a list with gaps": [...LIST, null, 7, ""],
  "lists in a list": [FIRST, REST],
  "pairs": records((word, n) => [word, n]),
  "rows under a header": [["word", "kind"], ...records((word, n) => [word, KIND[n]])],
  "records": records((word, id) => ({
    id,
    hint: `shy${"abcdefg"[id]}`,
    Word: word,
    tags: ["wild"],
  })),
  "records with any key": records((text, n) => ({ text, kind: KIND[n], about: "a shy one" })),
  "records with a name": records((name) => ({ name, tags: ["wild", "shy"] })),
  "records with lists of their own": records((word) => ({ word, rhymes: ["then", "when"] })),
  "records of one key each": records((word, n) => ({ [word]: n })),
  "groups": [{ name: "fur", words: FIRST }, { name: "other", words: REST }],
  "groups with any key": [{ category: "fur", items: FIRST }, { category: "other", items: REST }],
  "metadata": {
    title: "Wildlife",
    author: "Oak",
    tags: ["wild"],
    meta: { by: ["Oak"] },
    words: LIST,
  },
  "metadata beside any key": { name: "Wildlife", tags: ["wild"], keywords: ["shy"], animals: LIST },
  "a deep wrapper": { status: "ok", data: { list: { items: records((word) => ({ word })) } } },
  "categories": { fur: FIRST, school: REST },
  "categories under a wrapper": { version: 2, categories: { fur: FIRST, other: REST } },
  "categories beside words": { words: FIRST, bonusWords: REST },
  "answers and guesses": { answers: FIRST, guesses: REST },
  "lists by length": { 5: FIRST, 6: REST },
  "one string": { title: "Wildlife", words: LIST.join(", ") },
  "keys with counts": { title: "Wildlife", ...keyed((n) => n) },
  "keys with counts, after a version": { version: 1, count: 6, ...keyed((n) => n) },
  "keys with meanings": keyed(() => "a shy creature"),
  "keys with lists of meanings": keyed(() => ["a shy creature"]),
  "keys with facts": keyed((n) => ({ kind: KIND[n], synonyms: ["beast"] })),
  "keys with senses": keyed(() => [{ pos: "noun", definition: "a shy creature" }]),
  "keys under a wrapper": { title: "Wildlife", data: keyed((n) => n) },
  "a string for each week": { week1: FIRST.join(", "), week2: REST.join(", ") },
  "numbered keys": Object.fromEntries(records((word, n) => [`word${n}`, word])),
  "records by id": Object.fromEntries(records((word, n) => [`id${n}`, { word, level: "easy" }])),
  "columns": { word: LIST, kind: KIND.slice(1) },
};

export const LOOSE_JSON = {
  "comments and a last comma": `// Wildlife\n[ /* shy */ ${each((word) => `"${word}",`)}\n]`,
  "a Markdown fence": `\`\`\`json\n${JSON.stringify(LIST)}\n\`\`\`\n`,
  "curly quotes": `[${each((word) => `“${word}”`, ", ")}]`,
  "figures that are missing": `{${each((word) => `"${word}": NaN`, ", ")}}`,
  "a value on each line": each((word) => JSON.stringify({ word })),
};
