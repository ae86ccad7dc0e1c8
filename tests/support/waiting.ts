export const PATIENCE_MS = Number(Deno.env.get("TEST_PATIENCE_MS") ?? 90_000);

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Gives the first truthy value of `look`. The limit only stops a hang; it measures nothing. */
export async function until(look, describe = () => String(look)) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const value = await look();
    if (value) return value;
    await sleep(5);
  }
  throw new Error(`Gave up waiting for: ${describe()}`);
}
