// Drives an installed Chromium. Pages open under a .local name, so they are not secure contexts.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./waiting.ts";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const CHROMIUM = Deno.env.get("CHROMIUM") ?? ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => Deno.env.get("PATH").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export async function launchBrowser() {
  assert.ok(CHROMIUM, "Chromium is needed. Install it, or set CHROMIUM to its path.");
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--host-resolver-rules=MAP parlor.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--disable-gpu",
      "--no-proxy-server",
    ],
  });
  const problems = [];
  /** Each call is another person: a page with storage of its own. */
  async function open(url, device = PHONE) {
    const page = await (await browser.newContext({ reducedMotion: "reduce", ...device })).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()),
    );
    await page.goto(url.replace("127.0.0.1", "parlor.local"));
    return page;
  }
  return { open, problems, close: () => browser.close() };
}

/** Ignored where there is no Chromium, except in CI. An error in any page fails the test. */
export function browserTest(name, body) {
  Deno.test(name, { ignore: !CHROMIUM && Deno.env.get("CI") !== "true" }, async (t) => {
    const browser = await launchBrowser();
    try {
      await body(browser.open, t);
      assert.deepEqual(browser.problems, []);
    } finally {
      await browser.close();
    }
  });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function enter(page, name, choice = "Play") {
  await page.getByLabel("Your name").fill(name);
  await button(page, choice).click();
  await button(page, "Exit").waitFor();
  return page;
}

/** No axe-core violation in light or dark, and no sideways scrolling. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`),
      [],
    );
  }
  const widths = await page.evaluate(
    "[document.documentElement, ...document.querySelectorAll('dialog')].map((each) => each.scrollWidth - each.clientWidth)",
  );
  assert.deepEqual(widths.filter((extra) => extra > 0), [], "the page scrolls sideways");
}
