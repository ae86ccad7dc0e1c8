// What only a real terminal shows: that it is given back, and job control.
import { PLAY, startHost } from "../support/cli.ts";
import { ROOT, tempFolder } from "../support/files.ts";
import { until } from "../support/waiting.ts";

const HAS_TMUX = await new Deno.Command("tmux", { args: ["-V"] }).output().then(
  () => true,
  () => false,
);
const NEEDS_TMUX = { ignore: !HAS_TMUX && Deno.env.get("CI") !== "true" };

async function openShell() {
  const folder = tempFolder();
  const tmux = async (...args) => {
    const env = { PARLOR_DATA_DIR: folder.path, INIT_CWD: "" };
    const { stdout } = await new Deno.Command("tmux", {
      args: ["-S", `${folder.path}/tmux`, "-f", "/dev/null", ...args],
      env,
    }).output();
    return new TextDecoder().decode(stdout).trim();
  };
  const type = (...keys) => tmux("send-keys", ...keys);
  const see = (pattern) =>
    until(async () => pattern.test(await tmux("capture-pane", "-p")), () => String(pattern));
  await tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", ROOT, "bash --norc");
  return {
    folder: folder.path,
    type,
    see,
    /** Gives the id of the process. */
    async play(...denoFlags) {
      const command = [Deno.execPath(), PLAY[0], ...denoFlags, ...PLAY.slice(1), "wordle"].join(
        " ",
      );
      await type(`clear; sh -c 'echo $$ > ${folder.path}/pid; exec ${command}'`, "Enter");
      await see(/Guess 1 of 6/);
      return Number(Deno.readTextFileSync(`${folder.path}/pid`));
    },
    async seeItGivenBack() {
      const modes = "#{alternate_on} #{cursor_flag} #{wrap_flag} #{pane_current_command}";
      await until(async () => await tmux("display", "-p", modes) === "0 1 1 bash");
      await type("stty -a | grep -o -- '-\\?icanon' | sed s/^/mode:/", "Enter");
      await see(/^mode:icanon/m);
    },
    async [Symbol.asyncDispose]() {
      await tmux("kill-server");
      folder[Symbol.dispose]();
    },
  };
}

Deno.test(
  "the terminal is given back after a quit, Ctrl-C and each signal",
  NEEDS_TMUX,
  async () => {
    await using shell = await openShell();
    const endings = [
      () => shell.type("/quit", "Enter"),
      () => shell.type("C-c"),
      (pid) => Deno.kill(pid, "SIGTERM"),
      (pid) => Deno.kill(pid, "SIGHUP"),
    ];
    for (const end of endings) {
      await end(await shell.play());
      await shell.see(/Saved\. To go on: parlor resume/);
      await shell.seeItGivenBack();
    }
  },
);

Deno.test(
  "a crash gives the terminal back, with one sentence and no stack",
  NEEDS_TMUX,
  async () => {
    await using shell = await openShell();
    const fault = `${shell.folder}/fault.js`;
    Deno.writeTextFileSync(
      fault,
      'Deno.addSignalListener("SIGUSR2", () => { throw new Error("boom"); });',
    );
    Deno.kill(await shell.play("--preload", fault), "SIGUSR2");
    await shell.see(/^Parlor hit a fault \(boom\)/m);
    await shell.seeItGivenBack();
  },
);

Deno.test("Ctrl-Z gives the shell back, and fg the match", NEEDS_TMUX, async () => {
  await using shell = await openShell();
  await shell.play();
  await shell.type("C-z");
  await shell.see(/Stopped/);
  await shell.seeItGivenBack();
  await shell.type("fg", "Enter");
  await shell.see(/Guess 1 of 6/);
  await shell.type("xylyl", "Enter");
  await shell.see(/Guess 2 of 6/);
  await shell.type("C-c");
  await shell.see(/Saved/);
});

Deno.test("a guest who is turned away is told why once", NEEDS_TMUX, async () => {
  await using host = await startHost(["wordle", "--password", "pw"]);
  await using shell = await openShell();
  await shell.type(`clear; ${Deno.execPath()} ${PLAY.join(" ")} --join ${host.url}`, "Enter");
  await shell.see(/^Cannot join .* has a password/);
});
