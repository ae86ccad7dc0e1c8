const ENDING_SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];

/** Gives a function that stops listening. */
export function onEndingSignal(action: () => void): () => void {
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, action);
  return () => ENDING_SIGNALS.forEach((signal) => Deno.removeSignalListener(signal, action));
}
