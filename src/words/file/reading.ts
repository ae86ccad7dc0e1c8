/** What was found in a file, before it is known which entries can be played. */
export type Reading = {
  readonly entries: readonly string[];
  /** Text that was taken for a title, a heading or a label. */
  readonly headings?: readonly string[];
  /** Choices that a person might have made otherwise. */
  readonly remarks?: readonly string[];
};

/** Its message is shown after the file's name. */
export class Unreadable extends Error {}

export function merged(readings: readonly Reading[]): Reading {
  return {
    entries: readings.flatMap(({ entries }) => entries),
    headings: readings.flatMap(({ headings = [] }) => headings),
    remarks: readings.flatMap(({ remarks = [] }) => remarks),
  };
}

/** Enough of a long list to judge its layout by, taken from all through it. */
export function sampleOf<Item>(items: readonly Item[]): readonly Item[] {
  const step = Math.ceil(items.length / 2000);
  return step > 1 ? items.filter((_, at) => at % step === 0) : items;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  const sample = sampleOf(items);
  return sample.filter(test).length / Math.max(1, sample.length);
}

export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return shareOf(items, test) > 0.5;
}
