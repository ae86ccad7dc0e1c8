// Runs the real program as a process, with the permissions that `deno task play` grants.
import config from "../../deno.json" with { type: "json" };
import { ROOT, tempFolder } from "./files.ts";
import { until } from "./waiting.ts";

export const PLAY = [...config.tasks.play.command.split(" ").slice(1, -1), `${ROOT}main.ts`];

/** Declare it with `await using`. Without a `dataDir` it gets one of its own. */
export function startParlor(
  args,
  { dataDir, env = {}, cwd, program = PLAY, command = [Deno.execPath(), ...program] } = {},
) {
  const scratch = dataDir ? null : tempFolder();
  const child = new Deno.Command(command[0], {
    args: [...command.slice(1), ...args],
    cwd,
    env: {
      PARLOR_DATA_DIR: dataDir ?? scratch.path,
      INIT_CWD: "",
      USER: "Tester",
      NO_COLOR: "1",
      ...env,
    },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const text = { stdout: "", stderr: "" };
  const gathered = ["stdout", "stderr"].map(async (name) => {
    for await (const chunk of child[name].pipeThrough(new TextDecoderStream())) text[name] += chunk;
  });
  const input = child.stdin.getWriter();
  const ended = Promise.all([child.status, ...gathered]).then(([{ code }]) => ({ code, ...text }));
  const objects = () => jsonLines(text.stdout);
  const waitUntil = (look) => until(look, () => `${look}\n${text.stdout}\n${text.stderr}`);
  const kill = (signal = "SIGKILL") => {
    try {
      child.kill(signal);
    } catch { /* It has ended already. */ }
    return ended;
  };
  return {
    pid: child.pid,
    text,
    ended,
    objects,
    kill,
    type: (...lines) =>
      input.write(new TextEncoder().encode(lines.map((line) => `${line}\n`).join(""))).catch(
        () => {},
      ),
    endInput: () => input.close().catch(() => {}),
    /** The newest `--json` object that passes the test, once there is one. */
    waitFor: (test) => waitUntil(() => objects().findLast(test)),
    waitForText: (pattern) => waitUntil(() => pattern.exec(text.stdout)),
    async [Symbol.asyncDispose]() {
      await kill();
      await input.close().catch(() => {});
      scratch?.[Symbol.dispose]();
    },
  };
}

/** Types the lines, ends the input, and gives `{ code, stdout, stderr, objects }`. */
export async function runParlor(args, lines = [], options = {}) {
  await using parlor = startParlor(args, options);
  await parlor.type(...lines);
  await parlor.endInput();
  const result = await parlor.ended;
  return {
    ...result,
    get objects() {
      return jsonLines(result.stdout);
    },
  };
}

/** A `--json` host on loopback, with its `url` and `ownerUrl`. */
export async function startHost(args, options) {
  const serving = args.includes("--web") ? [] : ["--host", "--bind", "127.0.0.1"];
  const port = args.includes("--port") || args[0] === "resume" ? [] : ["--port", "0"];
  const host = startParlor([...args, ...serving, ...port, "--json"], options);
  const { url, ownerUrl } = await host.waitFor(({ type }) => type === "listening");
  return Object.assign(host, { url, ownerUrl });
}

function jsonLines(text) {
  return text.split("\n").slice(0, -1).map((line) => JSON.parse(line));
}
