// What another process has used, as Linux counts it.
export function cpuMicroseconds(pid) {
  const threads = [...Deno.readDirSync(`/proc/${pid}/task`)];
  const times = threads.map(({ name }) =>
    parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${name}/schedstat`))
  );
  return times.reduce((sum, time) => sum + time) / 1000;
}

/** `field` is VmRSS for now, or VmHWM for the peak. */
export function memoryMiB(pid, field) {
  const status = Deno.readTextFileSync(`/proc/${pid}/status`);
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) / 1024;
}

export function skipUnlessLinux() {
  if (Deno.build.os === "linux") return;
  console.log("Skipped: this reads /proc, so it needs Linux.");
  Deno.exit(0);
}
