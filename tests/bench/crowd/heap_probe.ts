// Preloaded into a host. On SIGUSR2 it collects the garbage and prints what is left.
Deno.addSignalListener("SIGUSR2", () => {
  globalThis.gc();
  console.error(JSON.stringify(Deno.memoryUsage()));
});
