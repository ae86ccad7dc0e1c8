import type { Bar, Report } from "../core/report.ts";
import { count, percent } from "../core/text/wording.ts";
import { type Dictionary, entriesIn } from "./packed.ts";

const WORDS_SHOWN = 6;
const BANDS = [
  { label: "Under 6 letters", from: 0, to: 5 },
  { label: "6 letters", from: 6, to: 6 },
  { label: "7–9 letters", from: 7, to: 9 },
  { label: "10+ letters", from: 10, to: Infinity },
];

/** A dictionary's size, the shares of its word lengths, and its first few words. */
export function summaryOf(dictionary: Dictionary): Report {
  const { title, size } = dictionary;
  const lengths = [...entriesIn(dictionary).map(({ word }) => word.length)];
  const bars = BANDS.map(({ label, from, to }): Bar => {
    const value = lengths.filter((length) => length >= from && length <= to).length;
    return { label, value, note: percent(value / size) };
  });
  const first = [...entriesIn(dictionary).take(WORDS_SHOWN)].map(({ word }) => word).join(", ") +
    (size > WORDS_SHOWN ? "…" : "");
  return {
    title,
    blocks: [
      { kind: "heading", text: `${title}: ${count(size, "word")}` },
      // Only an imported file can have short words.
      { kind: "bars", bars: bars[0].value > 0 ? bars : bars.slice(1) },
      { kind: "text", text: first },
    ],
  };
}
