// Checks that a screen of the page can be used on a small phone, held either way.
import { until } from "./waiting.ts";

const SIZES = [[360, 640], [844, 390], [740, 360], [667, 375]];

/** Runs in the page. `scrolls` is for lists and forms, which need only fit across. */
function faultsHere(scrolls) {
  const SMALLEST_TARGET = 24;
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (each) => each.ariaLabel || each.textContent.slice(0, 30) || each.className;
  const controls = shown("button, input:not(.typing), select, a").flatMap((each) => {
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const fault = Math.min(width, height) < SMALLEST_TARGET
      ? "is too small"
      : left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1))
      ? "is off the screen"
      : !scrolls && !each.disabled && !each.contains(hit) && "is covered";
    return fault ? `${nameOf(each)} ${fault}` : [];
  });
  const tall = shown("main, .frame > .stage, .halves")
    .filter((each) => !scrolls && each.scrollHeight > each.clientHeight + 1);
  const cut = shown("h1, main, figcaption, :is(.people, .standings, .podium, .tally) span")
    .filter((each) => each.scrollWidth > each.clientWidth + 1);
  const wrapped = shown("td, time").filter((each) => {
    const text = new Range();
    text.selectNodeContents(each);
    const lines = new Set([...text.getClientRects()].map(({ top }) => top)).size;
    return /^\d{4}-\d\d-\d\d$/.test(each.textContent) && lines > 1;
  });
  return [
    ...controls,
    ...tall.map((each) => `${each.className || "main"} scrolls`),
    ...cut.map((each) => `${nameOf(each)} is cut`),
    ...wrapped.map((each) => `${nameOf(each)} wraps`),
  ];
}

/** Leaves the page upright. A board takes a moment to follow a new size, hence the waiting. */
export async function assertFitsPhones(page, { scrolls = false } = {}) {
  for (const [width, height] of SIZES.toReversed()) {
    await page.setViewportSize({ width, height });
    let faults = [];
    await until(async () => {
      await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
      return (faults = await page.evaluate(faultsHere, scrolls)).length === 0;
    }, () => `${width}×${height}: ${faults.join("; ")}`);
  }
}
