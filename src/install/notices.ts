// Adds the word lists' licence notices to dist/parlor.js, which carries the lists.
const data = new URL("../../data/", import.meta.url);
const licences = Array.from(
  Deno.readDirSync(new URL("licences/", data)),
  ({ name }) => `licences/${name}`,
);
const notices = ["NOTICE.md", ...licences.sort()]
  .map((path) => `===== ${path} =====\n\n${Deno.readTextFileSync(new URL(path, data))}`);

Deno.writeTextFileSync(
  new URL("../dist/parlor.js", data),
  `\n/*!\n${notices.join("\n").replaceAll("*/", "* /")}*/\n`,
  { append: true },
);
