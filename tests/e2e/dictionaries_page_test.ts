import assert from "node:assert/strict";
import { assertAccessible, browserTest, button } from "../support/browser.ts";
import { startHost } from "../support/cli.ts";
import { ROOT } from "../support/files.ts";
import { mockOpenLibrary } from "../support/open_library.ts";

Deno.test("the routes answer the owner alone, and refuse a file that is too large", async () => {
  await using library = mockOpenLibrary();
  await using host = await startHost(["wordle"], { env: library.env });
  const ownerKey = new URLSearchParams(new URL(host.ownerUrl).hash.slice(1)).get("owner");
  const send = async (path, key, body) => {
    const method = path === "show" ? "GET" : "POST";
    const headers = key ? { "Owner-Key": key } : {};
    const reply = await fetch(`${host.url}/dictionaries/${path}`, { method, headers, body });
    return { status: reply.status, ...await reply.json() };
  };
  for (const path of ["show", "add?id=OL27448W", "use?id=food", "remove?id=a", "import?id=a.txt"]) {
    for (const key of [null, "guess"]) assert.equal((await send(path, key)).status, 403);
  }
  assert.deepEqual(library.requests, []);
  assert.equal((await send("show", ownerKey)).active, "common");
  const large = await send("import?id=a.txt", ownerKey, new Uint8Array(20 * 1024 * 1024 + 1));
  assert.match(large.said, /over 20 MB/);
});

browserTest("the owner adds, imports, uses and removes dictionaries in the page", async (open) => {
  await using library = mockOpenLibrary();
  await using host = await startHost(["wordle", "--web"], { env: library.env });
  const page = await open(host.ownerUrl);
  const told = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  await button(page, "Menu").click();
  await button(page, "Dictionaries").click();
  await page.getByLabel("Add a book").fill("OL1W");
  await page.keyboard.press("Enter");
  await told("OL1W was not found");
  await page.getByLabel("Add a book").fill("https://openlibrary.org/works/OL27448W/Title");
  await button(page, "Add").click();
  await told('Added "The Lord of the Rings"');
  await page.getByLabel("Import a word file").setInputFiles(
    `${ROOT}tests/fixtures/word_files/week9.txt`,
  );
  await told(/Added "week9" with 6 words.*"Class 4/);
  await assertAccessible(page);
  await button(page, "Make active").click();
  await told("now the active dictionary");
  await button(page, "Remove").click();
  await told('Removed "week9"');
  await page.getByLabel("Dictionary", { exact: true }).selectOption("food");
  await page.getByRole("heading", { name: /Food and drink: \d+ words/ }).waitFor();
});
