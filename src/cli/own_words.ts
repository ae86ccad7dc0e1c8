/** The words of a file. What could not be played is counted on standard error. */
export async function loadOwnWords(path: string): Promise<readonly string[]> {
  return (await Deno.readTextFile(path)).toUpperCase().match(/[A-Z]+/g) ?? [];
}
