import assert from "node:assert/strict";
import { inPageTerms } from "../../web/shell/page_terms.ts";
import { situationText } from "../../web/shell/room/situation_text.ts";
import { chaseText, inBrief, onPodium } from "../../web/shell/series/places.ts";
import { ordinal } from "../../src/core/text/wording.ts";
import { LOADED } from "../support/games.ts";
import { openTable } from "../support/table.ts";

Deno.test("a refusal in the page names fields and buttons, never flags or typed commands", () => {
  const abouts = [{ options: { word: { label: "Word" }, length: { label: "Length" } } }];
  for (
    const [reason, shown] of [
      ["Rounds (--rounds) must be a whole number.", "Rounds must be a whole number."],
      [
        "Too few rows and columns (--rows, --columns): no room.",
        "Too few rows and columns: no room.",
      ],
      ["It is typed by a player. Drop --word.", "It is typed by a player. Clear “Word”."],
      ["For 4 to 8, set --length too.", "For 4 to 8, set “Length” too."],
      [
        "This match is over. /again starts the next.",
        "This match is over. “New match” in the menu starts the next.",
      ],
      ["No series is being played. /start with rounds=5 starts one.", "No series is being played."],
      [
        "That match has guests. Bring it back with: parlor resume 1f --host",
        "That match has guests.",
      ],
      ["AND/OR is not in the word list.", "AND/OR is not in the word list."],
    ]
  ) assert.equal(inPageTerms(reason, abouts), shown);
});

Deno.test("no game's refusal of an option reaches the page with a flag in it", async () => {
  const owner = await openTable().joinAsOwner("Ada");
  for (const { id, options } of LOADED.abouts) {
    for (const name of Object.keys(options).filter((name) => options[name].kind === "number")) {
      const [{ reason }] = await owner.send({ type: "start", game: id, options: { [name]: -9 } });
      assert.match(reason, /--/);
      assert.doesNotMatch(inPageTerms(reason, LOADED.abouts), /--/);
    }
  }
});

Deno.test("brief standings hold the leaders, your own row and the one before it", () => {
  const rows = [90, 80, 80, 70, 60, 50, 40, 39].map((score, at) => ({
    name: "ABCDEFGH"[at],
    score,
  }));
  const brief = (name) => inBrief(rows, name).map((row) => row.name).join("");
  assert.deepEqual(["A", "E", "F", "H", "nobody"].map(brief), [
    "ABCDE",
    "ABCDE",
    "ABCEF",
    "ABCGH",
    "ABCDE",
  ]);
  assert.deepEqual([0, 2, 7].map((at) => chaseText(rows, rows[at])), [
    "You are 10 points ahead of B.",
    "A is 10 points ahead.",
    "G is 1 point ahead.",
  ]);
  assert.equal(chaseText(rows.slice(1), rows[2]), "You are level with B.");
  assert.equal(
    [1, 2, 3, 11, 12, 22, 100].map(ordinal).join(" "),
    "1st 2nd 3rd 11th 12th 22nd 100th",
  );
});

Deno.test("on the bench and in the audience, people are told who is playing", async () => {
  const opened = openTable("dungeon");
  const people = [
    await opened.joinAsOwner("Ada"),
    await opened.join("Bo"),
    await opened.join("Cy", { role: "spectator" }),
  ];
  await people[0].send({ type: "start" });
  const told = people.slice(1).map(({ state, last }) =>
    situationText({ state, table: last("table"), you: last("you") })
  );
  assert.deepEqual(told, ["You are watching Ada. Your turn is coming.", "You are watching Ada."]);
});

Deno.test("the podium has three steps, for those who scored", () => {
  const steps = (...scores) => onPodium(scores.map((score) => ({ score }))).length;
  assert.deepEqual([steps(9, 8, 7, 6), steps(9, 0, 0), steps(0, 0)], [3, 1, 0]);
});
