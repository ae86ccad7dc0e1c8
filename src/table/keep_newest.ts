/** Forgets the entries that were added first, beyond `most`. */
export function keepNewest(entries: Map<string, unknown>, most: number): void {
  for (const key of entries.keys().take(Math.max(0, entries.size - most))) entries.delete(key);
}
