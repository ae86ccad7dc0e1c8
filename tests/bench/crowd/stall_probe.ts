// Preloaded into a host. On SIGUSR2 it prints the longest that its thread has been held since the last.
let [last, longest] = [performance.now(), 0];

if (!("WorkerGlobalScope" in globalThis)) {
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  Deno.unrefTimer(timer);
  Deno.addSignalListener("SIGUSR2", () => {
    console.error(`held ${longest}`);
    longest = 0;
  });
}
