/** Waits for some work, but no longer than this. The work goes on either way. */
export async function atMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  const waited = Promise.withResolvers<void>();
  const timer = setTimeout(waited.resolve, milliseconds);
  await Promise.race([work, waited.promise]).finally(() => clearTimeout(timer));
}
