// Drives Firefox over WebDriver BiDi and WebKit over WebDriver, as far as to visit and to run a script.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { until } from "./waiting.ts";

const installed = (...names) =>
  names.flatMap((name) => Deno.env.get("PATH").split(delimiter).map((path) => join(path, name)))
    .find(existsSync);

const FIREFOX = Deno.env.get("FIREFOX") ?? installed("firefox-esr", "firefox");
const WEBKIT = installed("Xvfb") && installed("WebKitWebDriver");

/** A helper process may still be writing there as it ends. */
const discard = (folder) => Deno.remove(folder, { recursive: true }).catch(() => {});

/** Its own process group and home, so that ending it leaves nothing behind. */
function start(stack, program, args, env = {}) {
  const home = Deno.makeTempDirSync();
  const child = spawn(program, args, {
    detached: true,
    env: { PATH: Deno.env.get("PATH"), HOME: home, TMPDIR: home, ...env },
    cwd: home,
  });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => output += text);
  stack.defer(async () => {
    if (child.exitCode === null && child.signalCode === null) Deno.kill(-child.pid, "SIGTERM");
    await exited;
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    await discard(home);
  });
  return { child, says: (pattern) => until(() => pattern.exec(output)?.[1], () => output) };
}

/** It looks up no name, so reaches nothing but loopback, and it starts few processes. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "fission.autostart": false,
  "dom.ipc.processCount": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.newtab.preload": false,
  "extensions.webextensions.remote": false,
  "dom.max_script_run_time": 0,
  "layout.frame_rate": 5,
  "ui.prefersReducedMotion": 1,
};

async function firefox(stack) {
  const profile = Deno.makeTempDirSync();
  stack.defer(() => discard(profile));
  const lines = Object.entries(PREFERENCES).map(([name, to]) => `user_pref("${name}", ${to});\n`);
  Deno.writeTextFileSync(join(profile, "user.js"), lines.join(""));
  const args = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const env = { MOZ_HEADLESS_WIDTH: "500", MOZ_HEADLESS_HEIGHT: "900" };
  const address = await start(stack, FIREFOX, args, env).says(/listening on (ws:\S+)\n/);
  const socket = new WebSocket(`${address}/session`);
  const answers = new Map();
  socket.onmessage = ({ data }) => answers.set(JSON.parse(data).id, JSON.parse(data));
  stack.defer(() => socket.close());
  await until(() => socket.readyState === WebSocket.OPEN);
  let sent = 0;
  async function ask(method, params) {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, message } = await until(() => answers.get(id), () => method);
    if (!result || result.exceptionDetails) {
      throw new Error(message ?? result.exceptionDetails.text);
    }
    return result;
  }
  await ask("session.new", { capabilities: {} });
  const { context } = (await ask("browsingContext.getTree", {})).contexts[0];
  return {
    visit: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    run: async (expression) =>
      (await ask("script.evaluate", { expression, target: { context }, awaitPromise: false }))
        .result.value,
  };
}

/** The driver cannot choose a port, and another program may take a free one first. */
async function webkitDriver(stack, env) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const url = `http://127.0.0.1:${listener.addr.port}`;
  listener.close();
  const { child } = start(stack, WEBKIT, [`--port=${new URL(url).port}`], env);
  const isReady = () => fetch(`${url}/status`).then((each) => each.json()).catch(() => false);
  await until(() => child.exitCode !== null || isReady());
  return child.exitCode === null ? url : webkitDriver(stack, env);
}

async function webkit(stack) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24"];
  const url = await webkitDriver(stack, {
    DISPLAY: `:${await start(stack, "Xvfb", screen).says(/^(\d+)\n/m)}`,
    // There is no graphics card, and no desktop to ask about accessibility.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
  });
  async function ask(path, body) {
    const answer = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await ask("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    visit: (url) => ask(`${session}/url`, { url }),
    run: (script) => ask(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
  };
}

/** Each is ignored where its browser is absent, except in CI. */
export function otherBrowserTests(name, body) {
  for (
    const [title, program, launch] of [["Firefox", FIREFOX, firefox], ["WebKit", WEBKIT, webkit]]
  ) {
    Deno.test(
      `${title}: ${name}`,
      { ignore: !program && Deno.env.get("CI") !== "true" },
      async () => {
        await using stack = new AsyncDisposableStack();
        const { visit, run } = await launch(stack);
        /** Calls a function in the page. Its arguments and its result go through JSON. */
        const call = async (action, ...args) =>
          JSON.parse(await run(`JSON.stringify([(${action})(...${JSON.stringify(args)})])`))[0];
        await body({ visit, call });
      },
    );
  }
}
